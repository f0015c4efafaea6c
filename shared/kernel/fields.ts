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

/** The values of a row that pass the test, alone or in a list. It runs for every row of a download. */
export function partsOf<Part>(row: object, passes: (value: unknown) => value is Part): Part[] {
  const parts: Part[] = [];
  for (const name in row) {
    const value = (row as Record<string, unknown>)[name];
    if (typeof value !== 'object') continue;
    if (passes(value)) parts.push(value);
    else if (Array.isArray(value) && value.length) parts.push(...value.filter(passes));
  }
  return parts;
}
