import { eachRow } from '../registry/tables';
import type { Effects } from './mutation';

/** Several effects as one. Where two change the same row, the later wins. */
export function together(...all: Effects[]): Effects {
  const changes: Record<string, unknown[]> = {};
  for (const { table, row } of all.flatMap((effects) => eachRow(effects.changes))) {
    (changes[table] ??= []).push(row);
  }
  return { changes, events: all.flatMap(({ events = [] }) => events) };
}
