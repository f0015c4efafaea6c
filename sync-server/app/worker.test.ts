import { expect, test } from 'vitest';
import { signUp } from '../../tests/support/api-client';
import { serverForFile } from '../../tests/support/test-server';

const server = serverForFile();

test('an event reaches each of its subscribers, and one that fails is tried again by itself', async () => {
  const [creator, doer] = await Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));
  await doer.placeBid((await creator.postTask()).id);
  await server.jobsDone();
  const queued = () =>
    server.sql(
      `select task_identifier as name, last_error like '%outage%' as failed from graphile_worker.jobs where task_identifier like '%:person-blocked'`,
    );
  const listed = () =>
    server.sql(`select from notification where actor_id = $1 and state = 'listed'`, [doer.id]);
  expect(await listed()).toHaveLength(1);

  await server.sql(`alter table bid add constraint outage check (status = 'pending')`);
  await creator.ok('POST', `/api/users/${doer.id}/block`);
  await expect.poll(queued, { timeout: 20_000 }).toEqual([{ name: 'trust:person-blocked', failed: true }]);
  expect(await listed()).toEqual([]);

  await server.sql('alter table bid drop constraint outage');
  await server.sql(
    `select graphile_worker.reschedule_jobs(array(select id from graphile_worker.jobs), run_at := now())`,
  );
  await server.jobsDone();
  expect(await server.sql('select status from bid')).toEqual([{ status: 'rejected' }]);
});
