import { aggregateKey } from '../../shared/kernel/aggregate';
import type { Collection, TableName } from '../../shared/kernel/names';
import { aggregateOf } from '../../shared/kernel/row-set';
import { MODEL } from '../../shared/registry/model';
import { COLLECTIONS } from '../../shared/registry/stored-shape';

export type Source = (TableName & Collection) | 'cards' | 'names';

/** The collections that previews are decided from. */
export const SOURCE_TABLES = [
  ...COLLECTIONS.filter((name) => name in MODEL.tables),
  'cards',
  'names',
] as Source[];

export const shapeOf = (source: Source) => MODEL.tables[MODEL.views[source].from];

/** The key of a row's aggregate, or nothing for a row that no preview is decided from. */
export function aggregateKeysOf(collection: Collection, view: object): string[] {
  const source = SOURCE_TABLES.find((name) => name === collection);
  return source ? [aggregateKey(aggregateOf(shapeOf(source), view))] : [];
}
