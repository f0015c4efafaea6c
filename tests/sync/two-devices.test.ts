import { nanoid } from 'nanoid';
import { expect, test } from 'vitest';
import { HOUR } from '../../shared/values/time/time';
import { Replica } from '../../web/replica/replica';
import { download, upload } from '../rest/uploads';
import { signUpAdmin } from '../support/admin';
import { PASSWORD, signUp } from '../support/api-client';
import { photo } from '../support/images';
import { deviceOf, TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';
import { dumpDatabase, loadDatabase } from '../upgrades/raw-database';

const server = serverForFile();

const people = () => Promise.all(['Cora', 'Dan'].map((name) => signUp(server.url, name)));

async function hire(creator, doer, fields = {}) {
  const { id } = await creator.postTask({ checklist: ['Roof'], ...fields });
  const { id: agreementId } = await doer.placeBid(id);
  await creator.ok('POST', `/api/bids/${agreementId}/accept`);
  return { taskId: id, agreementId, path: `/api/tasks/${id}` };
}

async function inbox(user) {
  await server.jobsDone();
  return (await user.ok('GET', '/api/notifications'))
    .map(({ title, body }) => `${title}: ${body}`)
    .join('\n');
}

test('a called-off job keeps its own report and receipt after another hire, and takes late entries by REST', async () => {
  const [creator, doer] = await people();
  const { taskId, agreementId, path } = await hire(creator, doer);
  await doer.ok('POST', `${path}/proof`, { item: 1, note: 'Dry' });
  await creator.ok('POST', `${path}/paid`, { amount: '50' });
  await creator.ok('POST', `${path}/call-off`, { reason: 'Sold' });
  await creator.ok('POST', `${path}/reopen`, {});
  const next = await (await signUp(server.url, 'Rita')).placeBid(taskId, { amount: 90 });
  await creator.ok('POST', `/api/bids/${next.id}/accept`);
  await doer.ok('POST', `${path}/proof`, { item: 1, done: true, note: 'Wet' });

  const { report, earlierAgreements } = await creator.ok('GET', path);
  expect(report).toEqual([]);
  expect(earlierAgreements).toMatchObject([
    {
      id: agreementId,
      report: [{ done: true, note: 'Dry', otherNotes: [{ text: 'Wet' }], late: { done: true } }],
    },
  ]);
  expect(await creator.ok('GET', `${path}/receipt`)).toMatchObject({ total: '90.00', outstanding: '90.00' });
  expect(await creator.ok('GET', `${path}/receipt?agreementId=${agreementId}`)).toMatchObject({
    total: '150.00',
    paid: { amount: '50.00' },
  });
  expect(await inbox(creator)).toMatch(/Dan Sample added to the completion report/);
});

test('a block ends what is pending and clears its alerts, and an agreed job keeps its own', async () => {
  const [creator, doer] = await people();
  const job = await hire(creator, doer, { title: 'Agreed' });
  const invitation = await creator.postTask({ title: 'Invited', invitedDoerId: doer.id });
  const bid = await doer.placeBid((await creator.postTask({ title: 'Pending' })).id);
  await creator.ok('POST', '/api/messages', { receiverId: doer.id, content: 'Answer me' });
  expect(await inbox(doer)).toMatch(/Invited/);

  await doer.ok('POST', `/api/users/${creator.id}/block`);
  expect(await inbox(doer)).not.toMatch(/Invited|Pending|Answer me/);
  expect((await doer.ok('GET', `/api/tasks/${invitation.id}`)).status).toBe('closed');
  expect((await doer.ok('GET', `/api/bids/${bid.id}`)).status).toBe('rejected');

  await doer.ok('POST', `${job.path}/finish`);
  expect(await inbox(creator)).toMatch(/marked the work as done: Agreed/);
});

test('a suspension ends pending bids, and warns the other party to a job', async () => {
  const [[creator, doer], admin] = await Promise.all([people(), signUpAdmin(server)]);
  await hire(creator, doer, { title: 'Agreed' });
  const bid = await doer.placeBid((await creator.postTask()).id);
  await admin.ok('POST', `/api/admin/users/${creator.id}/suspend`, { reason: 'A scam' });

  expect(await inbox(doer)).toMatch(/suspended the other party to your job: Agreed/);
  expect((await doer.ok('GET', `/api/bids/${bid.id}`)).rejectedBecause).toBe('unavailable');
  expect((await (await deviceOf(doer)).views('agreements'))[0].creator.absent).toBe('suspended');
});

test('a doer who leaves after finishing leaves the job to confirm, with its photos and its fee', async () => {
  const [creator, doer] = await people();
  const { path } = await hire(creator, doer);
  const { path: url } = await upload(doer, await photo({ width: 48, height: 32 }));
  await doer.ok('POST', `${path}/proof`, { item: 1, afterURLs: [url] });
  await doer.ok('POST', `${path}/finish`);
  await doer.ok('POST', '/api/account/delete', { password: PASSWORD });
  await server.jobsDone();

  const { agreement } = await creator.ok('POST', `${path}/complete`);
  expect(agreement).toMatchObject({ status: 'completed', fee: '4.50', reviewsCloseAt: null });
  expect((await download(creator, url)).status).toBe(200);
});

test('a match alert follows its task’s edits, and goes when the task no longer fits', async () => {
  const [creator, doer] = await people();
  await doer.ok('PUT', '/api/users/profile', { onboarded: true, alertKeywords: ['chimney'] });
  const { id } = await creator.postTask({ title: 'Sweep a chimney', location: 'Remote', budget: 80 });
  expect(await inbox(doer)).toMatch(/Sweep a chimney · \$80/);
  await creator.ok('PATCH', `/api/tasks/${id}`, { title: 'Cap a chimney', budget: 60 });
  expect(await inbox(doer)).toBe('New task for you: Cap a chimney · $60 · Remote');
  await creator.ok('PATCH', `/api/tasks/${id}`, { title: 'Mow a lawn' });
  expect(await inbox(doer)).toBe('');
});

test('an accept that waits rules out the work that would contradict it', async () => {
  const [creator, doer] = await people();
  const { id: taskId } = await creator.postTask();
  const { id: bidId } = await doer.placeBid(taskId);
  await creator.ok('POST', `/api/bids/${bidId}/counter`, { amount: 80 });
  const phone = await deviceOf(doer);
  await phone.queue('bid.acceptCounter', { taskId, bidId, amount: '80' });
  for (const name of ['bid.withdraw', 'bid.edit', 'bid.counter'])
    await expect(phone.queue(name, { taskId, bidId, amount: '99' })).rejects.toThrow(/already accepted/);
  await phone.queue('message.send', { messageId: nanoid(), receiverId: creator.id, taskId, content: 'Deal' });
});

test('lists that release 0.2.0 queued whole arrive as the changes that they were', async () => {
  const [creator] = await people();
  const { id: taskId } = await creator.postTask({ checklist: ['Roof', 'Attic', 'Shed'] });
  const { replica } = await deviceOf(creator);
  const { stores } = await dumpDatabase(replica.name);
  const queued = [
    ['Roof', 'Attic', 'Shed', 'Drains'],
    ['Roof', 'Shed', 'Drains'],
  ].map((checklist, at) => {
    const entry = { name: 'task.edit', input: { taskId, checklist }, aggregates: [`task:${taskId}`] };
    return [
      at + 1,
      {
        ...entry,
        replicaId: 'earlier',
        reads: [],
        n: at + 1,
        time: server.services.clock() + HOUR,
        about: '',
      },
    ];
  });
  const name = nanoid();
  await loadDatabase(name, {
    version: 70,
    stores: stores.map((store) => (store.name === 'outbox' ? { ...store, rows: queued } : store)),
  });
  await creator.ok('PATCH', `/api/tasks/${taskId}`, { checklist: ['Roof', 'Attic', 'Walls'] });

  await new TestDevice(creator, new Replica(replica.owner, name)).sync();
  expect((await creator.ok('GET', `/api/tasks/${taskId}`)).checklist).toEqual(['Roof', 'Walls', 'Drains']);
});
