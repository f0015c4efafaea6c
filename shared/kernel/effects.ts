import type { DomainEvent } from './events';
import { eachRow, type TableName, type TableRows } from './names';

export interface Effects {
  changes: TableRows;
  /** The ids of rows that are to go. They go after the changes are made. */
  deletions?: { [Name in TableName]?: string[] };
  events?: DomainEvent[];
}

export const NO_EFFECTS: Effects = { changes: {} };

export const eachDeletion = ({ deletions = {} }: Effects) =>
  Object.entries(deletions).flatMap(([table, ids]) => ids.map((id) => ({ table: table as TableName, id })));

/** Several effects as one. Where two change or delete the same row, the later wins. */
export function together(...all: Effects[]): Effects {
  const changes: Record<string, unknown[]> = {};
  const deletions: Record<string, string[]> = {};
  for (const effects of all) {
    for (const { table, row } of eachRow(effects.changes)) {
      (changes[table] ??= []).push(row);
      if (deletions[table]) deletions[table] = deletions[table].filter((id) => id !== row.id);
    }
    for (const { table, id } of eachDeletion(effects)) (deletions[table] ??= []).push(id);
  }
  return { changes, deletions, events: all.flatMap(({ events = [] }) => events) };
}
