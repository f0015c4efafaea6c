/** One term that an edit changed, in words that can be shown as they are. */
export interface Change {
  label: string;
  from: string;
  to: string;
}

/** For each term's label, how to put its value into words. */
export type Terms<Row> = Record<string, (row: Row) => string>;

export function changesBetween<Row>(terms: Terms<Row>, before: Row, after: Row): Change[] {
  return Object.entries(terms)
    .map(([label, describe]) => ({ label, from: describe(before), to: describe(after) }))
    .filter(({ from, to }) => from !== to);
}

/** Several edits in order, as one. */
export function mergeChanges(changes: Change[]): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) {
    merged.set(change.label, { ...change, from: merged.get(change.label)?.from ?? change.from });
  }
  return [...merged.values()].filter(({ from, to }) => from !== to);
}
