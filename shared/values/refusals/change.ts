import { phrase, type Code, type Said, type Value } from '../words/phrase';

/** One term that an edit changed. */
export interface Change {
  label: Said;
  from: Value;
  to: Value;
}

/** Each term's value, by the code of its label. */
export type Terms<Row> = Partial<Record<Code, (row: Row) => Value>>;

/** With its keys in order, since PostgreSQL gives them back in an order of its own. */
const keyOf = (value: Value) =>
  JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

const differs = ({ from, to }: Change) => keyOf(from) !== keyOf(to);

export function changesBetween<Row>(terms: Terms<Row>, before: Row, after: Row): Change[] {
  return Object.entries(terms)
    .map(([code, valueIn]) => ({ label: phrase(code as Code), from: valueIn(before), to: valueIn(after) }))
    .filter(differs);
}

/** Several edits in order, as one. */
export function mergeChanges(changes: Change[]): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) {
    const key = keyOf(change.label);
    merged.set(key, { ...change, from: merged.get(key)?.from ?? change.from });
  }
  return [...merged.values()].filter(differs);
}

export const moneyChange = (label: Code, from: number, to: number): Change => ({
  label: phrase(label),
  from: { cents: from },
  to: { cents: to },
});
