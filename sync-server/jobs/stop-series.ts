import { TAKEN_DOWN } from '../../shared/series/series';
import { SeriesEntity } from '../db/entities/field';
import type { Services } from '../services';

/** A task that an admin took down is not posted again. */
export async function stopSeriesOf({ database, writer }: Services, lastTaskId: string): Promise<void> {
  for (const { id } of await database.em().find(SeriesEntity, { lastTaskId, nextAt: { $ne: null } })) {
    await writer.transact([{ writes: [{ kind: 'series', id }] }], (batch) => {
      const series = batch.rows
        .within('series', id)
        .map((one) => ({ ...one, nextAt: null, stoppedBecause: TAKEN_DOWN }));
      batch.apply({ changes: { series } });
    });
  }
}
