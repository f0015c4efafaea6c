import { distinctAggregates, idsOfKind, type Aggregate } from '../../shared/model/aggregate';
import { peopleIn, type Collection, type Viewed } from '../../shared/model/collections';
import type { Context, Prepared } from '../../shared/model/mutation';
import { isMutationName, MUTATIONS, type NamedInput } from '../../shared/model/mutations';
import { visibleTo } from '../../shared/model/publish';
import { isRefused, type Refusal } from '../../shared/model/refusal';
import { RowSet } from '../../shared/model/row-set';
import { eachRow, TABLE_NAMES, TABLES, type TableName } from '../../shared/model/tables';
import type { Instant } from '../../shared/model/time';
import type { FindPlace } from '../../shared/places/place';
import type { Replica } from './replica';
import { filesField } from './row-files';
import { saveConfirmed } from './save-rows';
import { COLLECTIONS } from './schema';

export interface Previewed {
  n: number;
  time: Instant;
  mutation: Prepared;
}

/** A preview keeps a place as typed. The server's verdict brings its coordinates. */
const asTyped: FindPlace = () => ({ kind: 'unknown' });

const HELD_TABLES = TABLE_NAMES.filter((name): name is TableName & Collection =>
  (COLLECTIONS as string[]).includes(name),
);

/** The part of these aggregates that the device holds, previews included. */
async function loadRows(replica: Replica, aggregates: Aggregate[]): Promise<RowSet> {
  const viewed: Viewed[] = [];
  const rows: Record<string, unknown[]> = {};
  for (const collection of [...HELD_TABLES, 'cards', 'names'] as const) {
    const { aggregate, by } =
      TABLES[collection === 'cards' || collection === 'names' ? 'profiles' : collection];
    const ids = idsOfKind(aggregates, aggregate);
    if (!ids.length) continue;
    const table = replica.rows(collection);
    const stored = await (by === 'id' ? table.bulkGet(ids) : table.where(`view.${by}`).anyOf(ids).toArray());
    const views = stored.flatMap((row) => row?.view ?? []);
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
  const at = await contextAt(replica);
  const writes = distinctAggregates(entries.flatMap(({ mutation }) => mutation.scope.writes));
  const reads = entries.flatMap(({ mutation }) => mutation.scope.reads);
  const rows = await loadRows(replica, distinctAggregates([...writes, ...reads]));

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
  for (const collection of COLLECTIONS) {
    const own = shown.filter((row) => row.collection === collection);
    if (!own.length) continue;
    const before = await replica.rows(collection).bulkGet(own.map(({ id }) => id));
    await replica.rows(collection).bulkPut(
      own.map(({ id, view }, index) => ({
        copies: {},
        ...before[index],
        id,
        view,
        ...filesField(collection, view, before[index]?.files),
        waiting: waitingOn.get(`${collection}:${id}`),
      })),
    );
  }
  return guesses;
}

/** Runs a change to confirmed rows underneath the previews: undo them, change, and replay what still waits. */
export async function rebase<T>(replica: Replica, change: () => Promise<T>): Promise<T> {
  if (!(await replica.outbox.count())) return change();
  for (const collection of COLLECTIONS) {
    await saveConfirmed(
      replica,
      collection,
      await replica.rows(collection).where('waiting').above(0).toArray(),
    );
  }
  const result = await change();
  const entries = (await replica.outbox.toArray()).flatMap(({ n, time, name, input }) => {
    // A tab of a newer release may have queued it.
    if (!isMutationName(name)) return [];
    const mutation = MUTATIONS[name].prepare(input, replica.owner.userId);
    return isRefused(mutation) ? [] : [{ n, time, mutation }];
  });
  if (entries.length) await preview(replica, entries);
  return result;
}
