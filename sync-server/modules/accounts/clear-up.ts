import { partingWork, stripMessage, stripReport, stripTask } from '../../../shared/domain/accounts/deletion';
import { personAggregate } from '../../../shared/domain/people/actor';
import { unlisted } from '../../../shared/domain/people/lists';
import { MUTATIONS } from '../../../shared/registry/mutations';
import { orThrow } from '../../platform/http/api-error';
import type { Batch } from '../../sync/batch';
import { belongings, type Belonging } from '../../sync/belongings';
import type { Services } from '../../sync/services';
import { releaseFiles } from '../files/upkeep';

/** By the ordinary mutations, so that the other party gets the usual history. */
function leaveTask(batch: Batch, taskId: string, personId: string) {
  const { rows } = batch;
  const erased = rows.within('profiles', personId);
  // Mutations refuse a deleted actor. This changes only what they read: it is neither stored nor published.
  rows.put({ profiles: erased.map((profile) => ({ ...profile, status: 'active' })) });
  for (const { name, input } of partingWork(rows, taskId, personId)) {
    const refusal = batch.run(orThrow(MUTATIONS[name].prepare(input, personId)), personId);
    if (refusal) throw new Error(`${name}: ${refusal.message}`);
  }
  rows.put({ profiles: erased });
  batch.apply(stripTask(rows, taskId, personId));
}

/** The rest of deleting an account. Every part can run again. */
export async function clearUp(services: Services, personId: string): Promise<void> {
  const { sessions, writer } = services;
  async function each(which: Belonging, change: (batch: Batch, id: string) => void) {
    for (const aggregate of await belongings(services, which, personId)) {
      await writer.transact([{ writes: [aggregate], reads: [personAggregate(personId)] }], (batch) => {
        change(batch, aggregate.id);
      });
    }
  }

  await sessions.endAll(personId);
  await each('tasks', (batch, id) => {
    leaveTask(batch, id, personId);
  });
  await each('sentFiles', (batch, id) => {
    batch.apply({ changes: { messages: batch.rows.within('messages', id).map(stripMessage) } });
  });
  await each('reportsAbout', (batch, id) => {
    batch.apply({ changes: { reports: batch.rows.within('reports', id).map(stripReport) } });
  });
  await each('listers', (batch, id) => {
    batch.apply({
      changes: { profiles: batch.rows.within('profiles', id).map((one) => unlisted(one, personId)) },
    });
  });
  await each('series', (batch, id) => {
    batch.apply({
      changes: { series: batch.rows.within('series', id).map((one) => ({ ...one, nextAt: null })) },
    });
  });
  for (const [which, table] of [
    ['replicas', 'replica'],
    ['edits', 'edit_log'],
  ] as const) {
    for (const aggregate of await belongings(services, which, personId)) {
      await writer.transact(
        [{ writes: [aggregate] }],
        () => undefined,
        (db) => db.query(`delete from ${table} where id = $1`, [aggregate.id]),
      );
    }
  }
  const files = await belongings(services, 'files', personId);
  await releaseFiles(
    services,
    files.map(({ id }) => id),
  );
}
