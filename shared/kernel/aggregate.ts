import type { AggregateKind } from './names';

/** The rows that are locked, read and published together. */
export interface Aggregate {
  kind: AggregateKind;
  id: string;
}

export const aggregateKey = ({ kind, id }: Aggregate) => `${kind}:${id}`;

export function distinctAggregates(aggregates: Aggregate[]): Aggregate[] {
  return [...new Map(aggregates.map((aggregate) => [aggregateKey(aggregate), aggregate])).values()];
}

export function idsOfKind(aggregates: Aggregate[], kind: AggregateKind): string[] {
  return aggregates.filter((aggregate) => aggregate.kind === kind).map(({ id }) => id);
}
