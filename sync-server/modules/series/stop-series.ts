import { TAKEN_DOWN } from '../../../shared/domain/series/series';
import type { Services } from '../../sync/services';
import { SeriesEntity } from './entities';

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
