import { aggregateKey, distinctAggregates, type Aggregate } from '../../shared/kernel/aggregate';
import type { DomainEvent } from '../../shared/kernel/events';
import type { Mutation, Scope } from '../../shared/kernel/mutation';
import type { RowSet } from '../../shared/kernel/row-set';
import { parseExtendedPhone, parsePhone } from '../../shared/values/phones/phone';
import type { FindPlace } from '../../shared/values/places/place';
import { isRefused, type Refused } from '../../shared/values/refusals/refusal';
import type { Site } from '../../shared/values/site/site';
import type { Instant } from '../../shared/values/time/time';
import type { Database } from '../platform/database/database';
import type { Notices } from '../platform/database/notices';
import { inTransaction, prepared, type Queryable } from '../platform/database/transaction';
import { enqueue } from '../platform/queue/enqueue';
import type { Lane } from '../platform/queue/turns';
import { Batch, type Veto } from './batch';
import { feedChanges, readStored, tellMadeVersions, writeFeedChanges } from './feed-writes';
import type { RowStore } from './row-store';

/** The one path by which rows change: pushes, REST calls and background work all come through here. */
export interface Writer {
  /** What a user may ask for, by name. */
  mutations: Map<string, Mutation<unknown>>;
  /** Locks and reads the scopes, lets `decide` fill a batch, then stores and publishes it. */
  transact<T>(scopes: Scope[], decide: (batch: Batch) => T, sqlFirst?: SqlFirst): Promise<T>;
  /** Runs one mutation, and returns its scope's rows as they stand after it. */
  mutate(actorId: string, mutation: Mutation<unknown>, input: unknown): Promise<{ rows: RowSet } | Refused>;
  /** A writer that runs this last in each of its transactions, unless it was refused. */
  endingWith(sqlLast: SqlLast): Writer;
}

/** More SQL for the same transaction, run under the locks and before the rows are read. */
type SqlFirst = (db: Queryable) => Promise<unknown>;

type SqlLast = (db: Queryable, rows: RowSet) => Promise<unknown>;

/** Run under the locks, once the rows are read. */
export type ReadVeto = (
  db: Queryable,
  rows: RowSet,
  writes: Aggregate[],
  actorIds: string[],
) => Promise<Veto | undefined>;

/** The rules threw, which they will do again, unlike a database that is down. */
export class RuleError extends Error {}

function pure<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new RuleError('A rule threw.', { cause });
  }
}

// Advisory locks need no row, so they also cover an aggregate that does not exist yet. Every transaction
// takes all of its locks here, sorted, so none can deadlock.
const lock = prepared(`
  select case when exclusive then pg_advisory_xact_lock(hashtextextended(key, 0))
              else pg_advisory_xact_lock_shared(hashtextextended(key, 0)) end
  from unnest($1::text[], $2::boolean[]) as wanted(key, exclusive)
`);

interface Dependencies {
  database: Database;
  store: RowStore;
  notices: Notices;
  clock: () => Instant;
  site: { current: Site };
  sliceSize: number;
  findPlace: FindPlace;
  mutations: Record<string, Mutation<unknown>>;
  readVetoes: ReadVeto[];
  /** The names under which an event is queued, one for each subscriber. */
  subscribersTo: (event: DomainEvent) => { name: string; lane: Lane }[];
}

export function createWriter(deps: Dependencies, sqlLast?: SqlLast): Writer {
  const { database, store, notices, clock, site, findPlace, subscribersTo } = deps;

  async function transact<T>(scopes: Scope[], decide: (batch: Batch) => T, sqlFirst?: SqlFirst): Promise<T> {
    const writes = distinctAggregates(scopes.flatMap((scope) => scope.writes));
    const all = distinctAggregates([...writes, ...scopes.flatMap((scope) => scope.reads ?? [])]);
    const exclusive = new Set(writes.map(aggregateKey));
    const keys = all.map(aggregateKey).sort();

    async function write(db: Queryable) {
      await lock(
        db,
        keys,
        keys.map((key) => exclusive.has(key)),
      );
      await sqlFirst?.(db);
      // A statement of its own: one that also waited for the locks would read what was there before them.
      const rows = await store.read(db, all);
      const stored = await readStored(db, writes);

      const actorIds = [...new Set(scopes.flatMap(({ actorId }) => actorId ?? []))];
      const vetoes: Veto[] = [];
      for (const read of deps.readVetoes)
        vetoes.push(...[(await read(db, rows, writes, actorIds)) ?? []].flat());
      const { termsVersion } = site.current;
      const context = { now: clock(), termsVersion, findPlace, phones: { parsePhone, parseExtendedPhone } };
      const batch = new Batch(store.model, rows, writes, context, site.current, vetoes);
      const result = pure(() => decide(batch));
      for (const veto of vetoes) await veto.store?.();
      stored.merged = batch.mergedSlices;
      let changes = pure(() => feedChanges(rows, writes, stored));

      await store.write(db, batch.takeWrites());
      const told = batch.events.flatMap(({ event, by }) =>
        subscribersTo(event).map(({ name, lane }) => ({ type: name, event, by, lane })),
      );
      await enqueue(db, [...told, ...batch.queued]);
      if (await tellMadeVersions(db, batch, changes)) {
        await store.write(db, batch.takeWrites());
        changes = feedChanges(rows, writes, stored);
      }
      await writeFeedChanges(db, changes, deps.sliceSize);
      if (sqlLast && !isRefused(Object(result))) await sqlLast(db, rows);
      return { result, feeds: new Set(changes.map(({ feed }) => feed)) };
    }

    const { result, feeds } = await inTransaction(database, write, { byKeys: true });
    notices.send([...feeds]);
    return result;
  }

  return {
    mutations: new Map(Object.entries(deps.mutations)),
    transact,
    endingWith: (last) => createWriter(deps, last),
    mutate: mutateBy(transact),
  };
}

export function mutateBy(transact: Writer['transact']): Writer['mutate'] {
  return async (actorId, mutation, input) => {
    const ready = mutation.prepare(input, actorId);
    if (isRefused(ready)) return ready;
    return transact([ready.scope], (batch) => {
      const refusal = batch.run(ready, actorId);
      return refusal ? { refusal } : { rows: batch.rows };
    });
  };
}

export const AGGREGATES_PER_TRANSACTION = 50;

/** Changes any number of aggregates, a few to a transaction, so that none holds many locks for long. */
export async function changeEach(
  writer: Writer,
  aggregates: Aggregate[],
  change: (batch: Batch, aggregate: Aggregate) => void,
  reads: Aggregate[] = [],
): Promise<void> {
  for (let from = 0; from < aggregates.length; from += AGGREGATES_PER_TRANSACTION) {
    const writes = aggregates.slice(from, from + AGGREGATES_PER_TRANSACTION);
    await writer.transact([{ writes, reads }], (batch) => {
      for (const aggregate of writes) change(batch, aggregate);
    });
  }
}
