import { raise } from '../../shared/domain/alerts/raise';
import { aggregateKey, type Aggregate } from '../../shared/kernel/aggregate';
import type { Context, Effects, Prepared } from '../../shared/kernel/mutation';
import { RowSet } from '../../shared/kernel/row-set';
import { aggregateOf, eachRow, type TableName, type TableRows } from '../../shared/registry/tables';
import { isRefused, type Refusal } from '../../shared/values/refusals/refusal';
import type { Instant } from '../../shared/values/time/time';
import type { Job } from '../platform/queue/enqueue';

/** The effects of one transaction, gathered in memory. Nothing here can await, so nothing can go stale. */
export class Batch {
  readonly events: Job[] = [];
  private readonly touched = new Map<string, { table: TableName; id: string; isNew: boolean }>();
  private readonly locked: Set<string>;

  constructor(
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

  apply({ changes, events = [] }: Effects): void {
    const before = new RowSet({});
    for (const { table, row } of eachRow(changes)) {
      const earlier = this.rows.get(table, row.id);
      if (earlier) before.put({ [table]: [earlier] });
      const aggregate = aggregateKey(aggregateOf(table, row));
      if (!this.locked.has(aggregate))
        throw new Error(`A mutation wrote to ${aggregate}, outside its scope.`);
      const key = `${table}:${row.id}`;
      if (!this.touched.has(key)) this.touched.set(key, { table, id: row.id, isNew: !earlier });
    }
    this.rows.put(changes);
    this.events.push(...events, ...raise({ changes, before, rows: this.rows, now: this.context.now }));
  }

  /** Queues jobs with the rest of the transaction. */
  queue(...jobs: Job[]): void {
    this.events.push(...jobs);
  }

  written(which: 'added' | 'changed'): TableRows {
    const rows: Record<string, unknown[]> = {};
    for (const { table, id, isNew } of this.touched.values()) {
      if (isNew === (which === 'added')) (rows[table] ??= []).push(this.rows.get(table, id));
    }
    return rows;
  }
}
