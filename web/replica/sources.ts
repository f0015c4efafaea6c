import { aggregateKey } from '../../shared/kernel/aggregate';
import type { Collection } from '../../shared/registry/collections';
import { TABLE_NAMES, TABLES, type TableName } from '../../shared/registry/tables';
import { COLLECTIONS } from './schema';

export type Source = (TableName & Collection) | 'cards' | 'names';

/** The collections that previews are decided from. */
export const SOURCE_TABLES: Source[] = [
  ...TABLE_NAMES.filter((name): name is TableName & Collection => (COLLECTIONS as string[]).includes(name)),
  'cards',
  'names',
];

export const shapeOf = (source: Source) =>
  TABLES[source === 'cards' || source === 'names' ? 'profiles' : source];

/** The key of a row's aggregate, or nothing for a row that no preview is decided from. */
export function aggregateKeysOf(collection: Collection, view: object): string[] {
  const source = SOURCE_TABLES.find((name) => name === collection);
  if (!source) return [];
  const { aggregate, by } = shapeOf(source);
  return [aggregateKey({ kind: aggregate, id: String(Reflect.get(view, by)) })];
}
