import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '../support/api-client';
import { TestServer } from '../support/test-server';

/** The payload of each kind of item, as 0.2.0 queued it. */
const queuedBy020 = ({ personId, taskId }) => ({
  'person-changed': { personId },
  'record-changed': { personId },
  'person-left': { personId: 'gone' },
  'account-deleted': { personId: 'gone' },
  'alerts-raised': {
    alerts: [
      {
        id: 'left',
        userId: personId,
        topic: 'task',
        actorId: null,
        title: 'Left in the queue',
        body: '',
        path: '/',
        taskId: null,
        quotedId: null,
        createdAt: Date.now(),
      },
    ],
  },
  'task-listed': { taskId, at: Date.now() },
  'task-unlisted': { taskId },
  'taken-down': { quotedId: 'gone' },
  'file-judged': { fileId: 'gone' },
  'files-dropped': { fileIds: ['gone'] },
  'conversation-grew': { conversationId: 'gone', archivePosition: 1 },
});

test('what 0.2.0 left in the queue runs, even if its process died holding it, and its blocks end bids', async () => {
  const before = await new TestServer({ RUN_JOBS: 'false' }).start();
  const [creator, doer] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(before.url, name)));
  const { id: taskId } = await creator.postTask();
  await doer.placeBid(taskId);
  await creator.ok('POST', `/api/users/${doer.id}/block`);
  await before.sql('select graphile_worker.complete_jobs(array(select id from graphile_worker.jobs))');
  for (const [type, fields] of Object.entries(queuedBy020({ personId: creator.id, taskId })))
    await before.sql('select graphile_worker.add_job($1, $2)', [type, { type, ...fields }]);
  await before.sql(
    `update graphile_worker._private_jobs set locked_at = now(), locked_by = 'killed', attempts = 1`,
  );
  await before.sql(`delete from mikro_orm_migrations where name = '0014-subscribers'`);
  // Its database also lists steps that are now part of the first migration.
  await before.sql(
    `insert into mikro_orm_migrations (name) values ('0002-files-and-trust'), ('0006-search')`,
  );
  await before.stop();

  const server = await new TestServer().start(before.database);
  onTestFinished(() => server.destroy());
  await server.jobsDone();
  expect(await server.sql('select active_tasks from profile where id = $1', [creator.id])).toEqual([
    { active_tasks: 1 },
  ]);
  expect(await server.sql(`select title from notification where id = 'left'`)).toEqual([
    { title: 'Left in the queue' },
  ]);
  expect(await server.sql('select status from bid')).toEqual([{ status: 'rejected' }]);
});
