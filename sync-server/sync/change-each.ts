import type { Aggregate } from '../../shared/kernel/aggregate';
import { Batch } from './batch';
import type { Writer } from './writer';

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
