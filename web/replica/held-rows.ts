import { peopleIn } from '../../shared/domain/people/people-in';
import { aggregateKey, distinctAggregates, idsOfKind, type Aggregate } from '../../shared/kernel/aggregate';
import type { Prepared } from '../../shared/kernel/mutation';
import type { Viewed } from '../../shared/kernel/names';
import { RowSet } from '../../shared/kernel/row-set';
import { MODEL } from '../../shared/registry/model';
import type { Replica } from './replica';
import type { AnyView } from './save-rows';
import { aggregateKeysOf, shapeOf, SOURCE_TABLES, type Source } from './sources';
import type { Stored } from './stored';

function findRows(replica: Replica, collection: Source, aggregates: Aggregate[]) {
  const { aggregate, by } = shapeOf(collection);
  const ids = idsOfKind(aggregates, aggregate);
  const [id, ...more] = ids;
  if (id === undefined) return [];
  const table = replica.rows(collection);
  if (by === 'id') return table.bulkGet(ids);
  // `anyOf` walks a cursor, with a trip to the database for each row.
  const index = table.where(`view.${by}`);
  return (more.length ? index.anyOf(ids) : index.equals(id)).toArray();
}

async function readViews(replica: Replica, collections: Source[], aggregates: Aggregate[]) {
  const found = await Promise.all(collections.map(async (name) => findRows(replica, name, aggregates)));
  return collections.flatMap((collection, index) =>
    (found[index] ?? []).flatMap((stored) =>
      stored ? { ...({ collection, id: stored.id, view: stored.view } as Viewed), stored } : [],
    ),
  );
}

const STAND_INS: Source[] = ['cards', 'names'];
const PARTS = SOURCE_TABLES.filter((name) => shapeOf(name).aggregate === 'task' && name !== 'tasks');
const ROOTS = SOURCE_TABLES.filter((name) => ![...STAND_INS, ...PARTS].includes(name));

export interface Held {
  rows: RowSet;
  /** The same rows as they are stored, by `collection:id`. */
  stored: Map<string, Stored<AnyView>>;
}

/**
 * What these mutations are decided from, as far as the device holds it, previews included. Each request adds to the
 * wait for a tap, so a task's parts are read only if it is here, and a person's card only if their profile is not.
 */
export async function readHeld(replica: Replica, mutations: Prepared[]): Promise<Held> {
  const aggregates = distinctAggregates(mutations.flatMap(({ scope }) => [...scope.writes, ...scope.reads]));
  const roots = await readViews(replica, ROOTS, aggregates);
  const held = new Set(roots.flatMap(({ collection, view }) => aggregateKeysOf(collection, view)));
  const incomplete = aggregates.filter((one) => held.has(aggregateKey(one)) === (one.kind === 'task'));
  const viewed = [...roots, ...(await readViews(replica, [...PARTS, ...STAND_INS], incomplete))];

  const rows: Record<string, unknown[]> = {};
  for (const { collection, view } of viewed)
    if (collection in MODEL.tables) (rows[collection] ??= []).push(view);
  // The last tag of a person wins, so those that carry a rating go last.
  const tags = viewed.flatMap(peopleIn).sort((a, b) => Number(!!a.standing) - Number(!!b.standing));
  return {
    rows: new RowSet(
      MODEL,
      rows,
      tags.map((view) => ({ collection: 'names', id: view.id, view })),
    ),
    stored: new Map(viewed.map(({ collection, id, stored }) => [`${collection}:${id}`, stored])),
  };
}
