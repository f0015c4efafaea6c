import { distinctAggregates, idsOfKind, type Aggregate } from '../../shared/model/aggregate';
import { peopleIn, type Collection, type Viewed } from '../../shared/model/collections';
import type { Context, Prepared } from '../../shared/model/mutation';
import { MUTATIONS, type NamedInput } from '../../shared/model/mutations';
import { visibleTo } from '../../shared/model/publish';
import { isRefused, type Refusal } from '../../shared/model/refusal';
import { RowSet } from '../../shared/model/row-set';
import { eachRow } from '../../shared/model/tables';
import type { Instant } from '../../shared/model/time';
import type { FindPlace } from '../../shared/places/place';
import type { Replica } from './replica';
import { filesField } from './row-files';
import { shapeOf, SOURCE_TABLES } from './sources';

export interface Previewed {
  n: number;
  time: Instant;
  mutation: Prepared;
}

/** A preview keeps a place as typed. The server's verdict brings its coordinates. */
const asTyped: FindPlace = () => ({ kind: 'unknown' });

function findRows(replica: Replica, collection: Collection, by: string, ids: string[]) {
  const [id, ...more] = ids;
  const table = replica.rows(collection);
  if (id === undefined) return Promise.resolve([]);
  if (by === 'id') return table.bulkGet(ids);
  // `anyOf` walks a cursor, with a trip to the database for each row.
  const index = table.where(`view.${by}`);
  return (more.length ? index.anyOf(ids) : index.equals(id)).toArray();
}

/** The part of these aggregates that the device holds, previews included. */
async function loadRows(replica: Replica, aggregates: Aggregate[]): Promise<RowSet> {
  const read = await Promise.all(
    SOURCE_TABLES.map((collection) => {
      const { aggregate, by } = shapeOf(collection);
      return findRows(replica, collection, by, idsOfKind(aggregates, aggregate));
    }),
  );
  const viewed: Viewed[] = [];
  const rows: Record<string, unknown[]> = {};
  for (const [index, collection] of SOURCE_TABLES.entries()) {
    const views = read[index]?.flatMap((row) => row?.view ?? []) ?? [];
    rows[collection] = views;
    viewed.push(...views.map((view) => ({ collection, id: view.id, view }) as Viewed));
  }
  // The last tag of a person wins, so those that carry a rating go last.
  return new RowSet(
    rows,
    viewed.flatMap(peopleIn).sort((a, b) => Number(!!a.standing) - Number(!!b.standing)),
  );
}

async function contextAt(replica: Replica): Promise<(time: Instant) => Context> {
  const { feePercent } = await replica.readMeta();
  return (time) => ({
    actorId: replica.owner.userId,
    now: time,
    chosenAt: time,
    feePercent,
    findPlace: asTyped,
    partial: true,
  });
}

/** This device's guess at the verdict, with nothing stored. */
export async function guess(replica: Replica, work: NamedInput, time: Instant): Promise<Refusal | null> {
  const mutation = MUTATIONS[work.name].prepare(work.input, replica.owner.userId);
  if (isRefused(mutation)) return mutation.refusal;
  const rows = await loadRows(replica, [...mutation.scope.writes, ...mutation.scope.reads]);
  const outcome = mutation.decide(rows, (await contextAt(replica))(time));
  return isRefused(outcome) ? outcome.refusal : null;
}

/** Decides entries in order against the replica, shows their effects, and returns this device's guesses. */
export async function preview(replica: Replica, entries: Previewed[]): Promise<(Refusal | null)[]> {
  const { userId } = replica.owner;
  const writes = distinctAggregates(entries.flatMap(({ mutation }) => mutation.scope.writes));
  const reads = entries.flatMap(({ mutation }) => mutation.scope.reads);
  const [at, rows] = await Promise.all([
    contextAt(replica),
    loadRows(replica, distinctAggregates([...writes, ...reads])),
  ]);

  const waitingOn = new Map<string, number>();
  const guesses = entries.map(({ n, time, mutation }) => {
    const outcome = mutation.decide(rows, at(time));
    if (isRefused(outcome)) return outcome.refusal;
    if (mutation.contested) return null;
    rows.put(outcome.changes);
    for (const { table, row } of eachRow(outcome.changes)) waitingOn.set(`${table}:${row.id}`, n);
    return null;
  });

  // Only changed rows are shown. Counts are derived from rows that the device may not hold, and stay as they are.
  const shown = visibleTo(userId, rows, writes).filter(({ collection, id }) =>
    waitingOn.has(`${collection}:${id}`),
  );
  await Promise.all(
    [...new Set(shown.map(({ collection }) => collection))].map(async (collection) => {
      const own = shown.filter((row) => row.collection === collection);
      const held = await replica.rows(collection).bulkGet(own.map(({ id }) => id));
      await replica.rows(collection).bulkPut(
        own.map(({ id, view }, index) => {
          const before = held[index];
          return {
            copies: {},
            ...before,
            id,
            view,
            ...filesField(collection, view, before?.files),
            waiting: waitingOn.get(`${collection}:${id}`),
          };
        }),
      );
    }),
  );
  return guesses;
}
