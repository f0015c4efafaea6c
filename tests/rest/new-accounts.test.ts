import { nanoid } from 'nanoid';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProfile } from '../../shared/domain/people/mutations';
import { DAY } from '../../shared/values/time/time';
import { alertAdminsOfHits } from '../../sync-server/modules/reach/hits';
import { signUpAdmin } from '../support/admin';
import { bidFields, PASSWORD, signUp, taskFields } from '../support/api-client';
import { MailServer } from '../support/mail-server';
import { DEFAULT_CAPS } from '../support/no-caps';
import { pushAll } from '../support/push-all';
import { deviceOf } from '../support/test-device';
import { TestServer } from '../support/test-server';

const mail = new MailServer();
let server: TestServer;
let admin;
beforeAll(async () => {
  server = await new TestServer({ ...DEFAULT_CAPS, ...(await mail.start()).settings }).start();
  admin = await signUpAdmin(server);
});
afterAll(() => server.destroy().then(() => mail.stop()));

const member = (name = 'Nia') => signUp(server.url, name, { alertKeywords: ['zzz'] });
const setCaps = (caps) => admin.ok('PATCH', '/api/admin/settings', caps);
const times = (count: number, make) => Array.from({ length: count }, make);
const strangers = (count: number) =>
  Promise.all(
    times(count, async () => {
      const id = nanoid();
      await server.services.writer.mutate(id, createProfile, {
        email: `${id}@example.com`,
        firstName: 'Sam',
      });
      return id;
    }),
  );
const write = (user, receiverId, taskId?) =>
  user.request('POST', '/api/messages', { receiverId, taskId, content: 'Hello' });
const posted = async (user) => (await server.sql('select from task where creator_id = $1', [user.id])).length;

test('by default a manager’s first 40 tasks pass, and 50 remote ones do not', async () => {
  const [manager, flooder] = [await member(), await member()];
  await pushAll(
    manager,
    'task.post',
    times(40, () => taskFields({ taskId: nanoid() })),
  );
  await pushAll(
    flooder,
    'task.post',
    times(50, () => taskFields({ taskId: nanoid(), location: 'Remote' })),
  );
  expect([await posted(manager), await posted(flooder)]).toEqual([40, 40]);
  expect(await admin.ok('GET', '/api/admin/users?show=capped')).toMatchObject([
    { id: flooder.id, hitCap: 'capOnPosts' },
  ]);
  expect((await admin.ok('GET', '/api/admin/queues')).capped).toBe(1);
  const titles = async (user) => {
    await server.jobsDone();
    return (await user.ok('GET', '/api/notifications')).map(({ title }) => title);
  };
  for (let sweep = 0; sweep < 2; sweep++) await alertAdminsOfHits(server.services);
  expect((await titles(admin)).filter((title) => title.includes('reached a limit'))).toHaveLength(1);

  await admin.ok('POST', `/api/admin/users/${flooder.id}/lift-limits`, {});
  expect(await titles(flooder)).toEqual(['An admin lifted your new account’s limits']);
  await flooder.postTask();
  expect((await admin.ok('GET', '/api/admin/queues')).capped).toBe(0);
});

test('conversations begun side by side stop at the cap, and a reply or a word to a bidder does not count', async () => {
  await setCaps({ capOnConversations: 3 });
  const [nia, dan, ids] = [await member(), await member('Dan'), await strangers(8)];
  const answers = await Promise.all(ids.map((id) => write(nia, id)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429, 429, 429, 429]);
  expect(answers.find(({ status }) => status === 429).body.message).toMatch(
    /3 conversations a day.*confirm your email/,
  );

  const task = await nia.postTask();
  await dan.placeBid(task.id);
  await write(dan, nia.id);
  expect([(await write(nia, dan.id)).status, (await write(nia, dan.id, task.id)).status]).toEqual([201, 201]);

  await nia.ok('POST', `/api/bids/${(await nia.ok('GET', `/api/tasks/${task.id}`)).bids[0].id}/accept`);
  await nia.ok('POST', `/api/tasks/${task.id}/complete`);
  await server.jobsDone();
  expect((await write(nia, (await strangers(1))[0])).status).toBe(201);
});

test('a week’s outbox passes, and what is over the cap comes back with its text', async () => {
  await setCaps({ capOnBids: 1 });
  const dan = await deviceOf(await member('Dan'));
  const taskIds = times(8, () => nanoid());
  await pushAll(
    admin,
    'task.post',
    taskIds.map((taskId) => taskFields({ taskId, dueDate: 'Flexible' })),
  );
  await dan.sync();
  for (const taskId of taskIds)
    await dan.queue('bid.place', bidFields({ taskId, bidId: nanoid(), message: taskId }));
  server.advance(7 * DAY);
  await dan.sync();
  expect(await dan.replica.notSent.toArray()).toMatchObject([
    { input: { message: taskIds[7] }, refusal: { code: 'limited' } },
  ]);
});

test('invitations count people, and the mail that they cause is capped too', async () => {
  await setCaps({ capOnInvitations: 1, capOnMail: 2 });
  const [nia, dan, eve] = [await member(), await member('Dan'), await member('Eve')];
  await server.sql('update profile set confirmed_email = email where id = $1', [dan.id]);
  await server.jobsDone();
  const before = mail.to(dan.email).length;
  for (let count = 0; count < 3; count++) await nia.postTask({ invitedDoerId: dan.id });
  expect((await nia.request('POST', '/api/tasks', taskFields({ invitedDoerId: eve.id }))).status).toBe(429);
  await server.jobsDone();
  expect(await dan.ok('GET', '/api/notifications')).toHaveLength(3);
  expect(mail.to(dan.email).length - before).toBe(2);
});

test('edits are one alert until it is read, and their mail counts', async () => {
  await setCaps({ capOnMail: 2 });
  const [nia, dan] = [await member(), await member('Dan')];
  await server.sql('update profile set confirmed_email = email where id = $1', [dan.id]);
  const { id } = await nia.postTask({ invitedDoerId: dan.id });
  async function unreadAfterEdit(title: string) {
    server.advance(1);
    await nia.ok('PATCH', `/api/tasks/${id}`, { title });
    await server.jobsDone();
    return server.sql('select from notification where user_id = $1 and not read', [dan.id]);
  }
  await unreadAfterEdit('A first title');
  expect(await unreadAfterEdit('A second title')).toHaveLength(2);
  await server.sql('update notification set read = true where user_id = $1', [dan.id]);
  expect(await unreadAfterEdit('A third title')).toHaveLength(1);
  expect(mail.to(dan.email).filter(({ subject }) => subject.includes('edited'))).toHaveLength(1);
});

test('sign-ups from one address stop causing mail, and still succeed', async () => {
  server.services.settings.CONFIRMATIONS_PER_HOUR = 1;
  const late = await member();
  await late.ok('PATCH', '/api/account/payment-handles', { zelle: 'nia@example.com', password: PASSWORD });
  await server.jobsDone();
  expect(mail.to(late.email)).toEqual([]);
  expect((await late.request('POST', '/api/email-subscription/confirmation')).status).toBe(429);
});
