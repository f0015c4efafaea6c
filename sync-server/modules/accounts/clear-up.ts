import { partingWork, revealReviewsOf } from '../../../shared/domain/accounts/deletion';
import { personAggregate } from '../../../shared/domain/people/actor';
import { unlisted } from '../../../shared/domain/people/lists';
import { idsOfKind, type Aggregate } from '../../../shared/kernel/aggregate';
import { eraseFrom } from '../../../shared/kernel/model';
import { orThrow } from '../../platform/http/api-error';
import type { Batch } from '../../sync/batch';
import type { Services } from '../../sync/services';
import { releaseFiles } from '../files/upkeep';
import { findListers } from '../people/listers';

/** By the ordinary mutations, so that the other party gets the usual history. */
function leaveTask(batch: Batch, taskId: string, personId: string) {
  const { rows } = batch;
  const erased = rows.within('profiles', personId);
  // Mutations refuse a deleted actor. This changes only what they read: it is neither stored nor published.
  rows.apply({ changes: { profiles: erased.map((profile) => ({ ...profile, status: 'active' })) } });
  for (const { mutation, input } of partingWork(rows, taskId, personId)) {
    const refusal = batch.run(orThrow(mutation.prepare(input, personId)), personId);
    if (refusal) throw new Error(refusal.message);
  }
  rows.apply({ changes: { profiles: erased } });
  batch.apply(revealReviewsOf(rows, taskId, personId));
}

const AGGREGATES_PER_TRANSACTION = 20;

/** The rest of deleting an account. Every part can run again. */
export async function clearUp(services: Services, personId: string): Promise<void> {
  const { database, sessions, store, writer } = services;
  async function change(
    [...aggregates]: Aggregate[],
    changeOne: (batch: Batch, aggregate: Aggregate) => void,
  ) {
    while (aggregates.length) {
      const writes = aggregates.splice(0, AGGREGATES_PER_TRANSACTION);
      await writer.transact([{ writes, reads: [personAggregate(personId)] }], (batch) => {
        for (const aggregate of writes) changeOne(batch, aggregate);
      });
    }
  }

  await sessions.endAll(personId);
  const theirs = await store.concerning(database.pool, personId);
  await change(theirs, (batch, aggregate) => {
    if (aggregate.kind === 'task') leaveTask(batch, aggregate.id, personId);
    batch.apply(eraseFrom(store.model, batch.rows, aggregate, personId));
  });
  await change(await findListers(services, personId), (batch, { id }) => {
    batch.apply({
      changes: { profiles: batch.rows.within('profiles', id).map((one) => unlisted(one, personId)) },
    });
  });
  await releaseFiles(services, idsOfKind(theirs, 'file'));
}
