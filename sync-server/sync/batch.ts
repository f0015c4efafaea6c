import { aggregateKey, type Aggregate } from '../../shared/kernel/aggregate';
import { eachDeletion, type Effects } from '../../shared/kernel/effects';
import type { DomainEvent } from '../../shared/kernel/events';
import type { Model } from '../../shared/kernel/model';
import type { Context, Prepared } from '../../shared/kernel/mutation';
import { eachRow, type TableName } from '../../shared/kernel/names';
import { aggregateOf, RowSet } from '../../shared/kernel/row-set';
import { isRefused, type Refusal } from '../../shared/values/refusals/refusal';
import type { Instant } from '../../shared/values/time/time';
import type { QueueItem } from '../platform/queue/enqueue';
import type { RowWrites } from './row-store';

/** The effects of one transaction, gathered in memory. Nothing here can await, so nothing can go stale. */
export class Batch {
  readonly events: DomainEvent[] = [];
  readonly queued: QueueItem[] = [];
  private readonly touched = new Map<string, { table: TableName; id: string; isNew: boolean }>();
  private readonly locked: Set<string>;

  constructor(
    private readonly model: Model,
    readonly rows: RowSet,
    locked: Aggregate[],
    private readonly context: Omit<Context, 'actorId' | 'chosenAt'>,
  ) {
    this.locked = new Set(locked.map(aggregateKey));
  }

  /** Decides a mutation and keeps its effects, or returns why not. `chosenAt` is given for work from an outbox. */
  run(mutation: Prepared, actorId: string, chosenAt?: Instant): Refusal | null {
    const outcome = mutation.decide(this.rows, {
      ...this.context,
      actorId,
      chosenAt: Math.min(chosenAt ?? Infinity, this.context.now),
      queued: chosenAt !== undefined,
    });
    if (isRefused(outcome)) return outcome.refusal;
    this.apply(outcome);
    return null;
  }

  apply(effects: Effects): void {
    const { changes, events = [] } = effects;
    const before = new RowSet(this.model);
    const deleted = eachDeletion(effects).flatMap(({ table, id }) => {
      const row = this.rows.get(table, id);
      return row ? { table, row } : [];
    });
    for (const { table, row } of [...eachRow(changes), ...deleted]) {
      const earlier = this.rows.get(table, row.id);
      if (earlier) before.apply({ changes: { [table]: [earlier] } });
      const aggregate = aggregateKey(aggregateOf(this.model.tables[table], row));
      if (!this.locked.has(aggregate))
        throw new Error(`A mutation wrote to ${aggregate}, outside its scope.`);
      const key = `${table}:${row.id}`;
      if (!this.touched.has(key)) this.touched.set(key, { table, id: row.id, isNew: !earlier });
    }
    this.rows.apply(effects);
    const written = { changes, before, rows: this.rows, now: this.context.now };
    this.events.push(...events, ...this.model.observers.flatMap((observe) => observe(written)));
  }

  /** Queues background work with the rest of the transaction. */
  queue(...items: QueueItem[]): void {
    this.queued.push(...items);
  }

  written(): RowWrites {
    const writes: Record<keyof RowWrites, Record<string, unknown[]>> = {
      added: {},
      changed: {},
      deleted: {},
    };
    for (const { table, id, isNew } of this.touched.values()) {
      const row = this.rows.get(table, id);
      if (row) (writes[isNew ? 'added' : 'changed'][table] ??= []).push(row);
      else if (!isNew) (writes.deleted[table] ??= []).push(id);
    }
    return writes;
  }
}
