export function pick<Row extends object, const Key extends keyof Row>(row: Row, keys: readonly Key[]) {
  return Object.fromEntries(keys.map((key) => [key, row[key]])) as Pick<Row, Key>;
}

/** The row with those fields of the edit that were given. */
export function edited<Row extends object>(
  row: Row,
  edit: { [Key in keyof Row]?: Row[Key] | undefined },
): Row {
  const given = Object.entries(edit).filter(([key, value]) => value !== undefined && key in row);
  return { ...row, ...Object.fromEntries(given) };
}

export const fieldNames = <Name extends string>(table: Record<Name, unknown>) => Object.keys(table) as Name[];

export const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);
