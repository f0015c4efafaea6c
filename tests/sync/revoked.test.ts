import { Dexie } from 'dexie';
import { nanoid } from 'nanoid';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { tidy } from '../../sync-server/app/worker';
import { discardSetAside } from '../../web/files/discard-set-aside';
import { download } from '../../web/files/download';
import { tidyFiles } from '../../web/files/tidy-files';
import { lookUp } from '../../web/http/lookup';
import { Device } from '../../web/replica/device';
import { saveDraft } from '../../web/replica/drafts/drafts';
import { approveSetAside } from '../../web/replica/former/set-aside';
import { Replica, replicaName } from '../../web/replica/replica';
import { refreshAccount } from '../../web/sync/account';
import { drain } from '../../web/sync/push';
import { sendPending } from '../../web/sync/send-pending';
import { authenticate, signOut } from '../../web/sync/signing';
import { signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD, signUp, taskFields } from '../support/api-client';
import { photo as samplePhoto } from '../support/images';
import { TestDevice } from '../support/test-device';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
const DOOR_CODE = 'Lockbox 4417';
let admin, jpeg;

beforeAll(async () => {
  [admin, jpeg] = await Promise.all([signUpAdmin(server), samplePhoto()]);
});

const databases = async () => (await Dexie.getDatabaseNames()).filter((name) => name.startsWith('nearhand'));

async function wipeBrowser() {
  for (const name of await databases()) if (name !== 'nearhand') await Dexie.delete(name);
  const state = new Device();
  await state.change(() => ({ identity: null, signingOut: false, former: [] }));
  state.close();
}

beforeEach(wipeBrowser);
afterAll(wipeBrowser);

/** A browser: its cookies, who it says is signed in, and their replica. */
class Phone {
  state = new Device();
  client = new ApiClient(server.url);
  app: TestDevice;

  async logIn({ email }, password = PASSWORD) {
    await authenticate(this.state, this.client.fetch, 'login', { email, password });
    this.app = new TestDevice(this.client, new Replica((await this.state.read()).identity));
    await tidyFiles(this.app.replica, Date.now() + DAY);
    await this.app.sync();
    await this.app.upload();
  }

  async connect() {
    await refreshAccount(this.state, this.client.fetch);
    return this.state.read();
  }

  dropCookie() {
    this.client = new ApiClient(server.url);
  }

  write(to, content, fileIds = []) {
    return this.app.queue('message.send', { messageId: nanoid(), receiverId: to.id, content, fileIds });
  }

  setAside() {
    return this.app.replica.setAside.toArray();
  }
}

/** Every table of every replica that has rows, with those rows. */
async function onDisk() {
  const found = {};
  for (const name of (await databases()).filter((one) => one !== 'nearhand')) {
    const database = await new Dexie(name).open();
    for (const table of database.tables) {
      const rows = await table.toArray();
      if (rows.length && table.name !== 'meta') (found[table.name] ??= []).push(...rows);
    }
    database.close();
  }
  return found;
}

async function phoneInUse() {
  const [owner, friend] = await Promise.all(['Dana', 'Olga'].map((name) => signUp(server.url, name)));
  await friend.ok('POST', '/api/messages', { receiverId: owner.id, content: DOOR_CODE });
  await server.jobsDone();
  const phone = new Phone();
  await phone.logIn(owner);
  expect(JSON.stringify(await onDisk())).toContain(DOOR_CODE);
  const [{ conversationId }] = await friend.ok('GET', `/api/conversations/${friend.id}`);
  const received = async () =>
    (await friend.ok('GET', `/api/messages/${conversationId}`)).slice(1).map(({ content }) => content);
  return { owner, friend, phone, received };
}

const NEW_PASSWORD = { password: PASSWORD, confirmPassword: PASSWORD };
const signOutOthers = (owner) => owner.ok('DELETE', '/api/account/devices');
const deleteAccount = (owner) => owner.ok('POST', '/api/account/delete', { password: PASSWORD });
const suspend = ({ id }) => admin.ok('POST', `/api/admin/users/${id}/suspend`, { reason: 'Spam' });

async function resetPassword({ id }) {
  const { resetURL } = await admin.ok('POST', `/api/admin/users/${id}/reset-link`);
  const token = new URL(resetURL).searchParams.get('token');
  await new ApiClient(server.url).ok('POST', '/api/auth/reset-password', { token, ...NEW_PASSWORD });
}

async function expire(phone) {
  const { loginId } = (await phone.state.read()).identity;
  await server.sql(`update session set expire = now() - interval '1 day' where sid = $1`, [loginId]);
  await tidy(server.services);
  phone.dropCookie();
}

const FOR_ALL_LOGINS = [
  ['signing out all others', 'signed-out', signOutOthers],
  [
    'a change of password',
    'signed-out',
    (owner) => owner.ok('PUT', '/api/account/password', { currentPassword: PASSWORD, ...NEW_PASSWORD }),
  ],
  ['a reset of the password', 'signed-out', resetPassword],
  ['a suspension', 'suspended', suspend],
  ['deleting the account', 'deleted', deleteAccount],
];

const FOR_ONE_LOGIN = [
  [
    'signing it out in Settings',
    'signed-out',
    async (owner) => {
      const { devices } = await owner.ok('GET', '/api/account');
      await owner.ok('DELETE', `/api/account/devices/${devices.find(({ current }) => !current).id}`);
    },
  ],
  [
    'a logout with a copy of its cookie',
    'signed-out',
    (_, { client: { cookie } }) =>
      new ApiClient(server.url).request('POST', '/api/auth/logout', {}, { cookie }),
  ],
];

async function expectTurnedAway(phone, ended) {
  expect(await phone.state.read()).toMatchObject({ identity: null, former: [{ ended, turnedAway: true }] });
  expect(Object.keys(await onDisk())).toEqual(ended === 'deleted' ? [] : ['setAside']);
}

describe('a device keeps only its unsent work', () => {
  test.each([...FOR_ONE_LOGIN, ...FOR_ALL_LOGINS])('after %s', async (_, ended, revoke) => {
    const { owner, friend, phone, received } = await phoneInUse();
    await revoke(owner, phone);
    await phone.write(friend, 'Typed by a finder');
    await sendPending(phone.state, phone.client.fetch);
    await expectTurnedAway(phone, ended);
    expect(await received()).toEqual([]);
  });

  test.each(FOR_ALL_LOGINS)('after an expiry and then %s', async (_, ended, revoke) => {
    const { owner, friend, phone } = await phoneInUse();
    await expire(phone);
    await phone.write(friend, 'Typed by a finder');
    expect((await phone.connect()).identity.expired).toBe(true);
    await revoke(owner);
    await phone.connect();
    await expectTurnedAway(phone, ended);
  });

  test('when an older release signed it in', async () => {
    const { owner, friend, phone } = await phoneInUse();
    await phone.write(friend, 'Typed by a finder');
    await phone.state.change(({ identity: { installationId, userId } }) => ({
      identity: { installationId, userId, signedInAt: 1, expired: true },
    }));
    await signOutOthers(owner);
    await phone.connect();
    await expectTurnedAway(phone, 'signed-out');
  });

  test('when an older release left it behind', async () => {
    const { friend, phone } = await phoneInUse();
    await phone.write(friend, 'Typed by a finder');
    await phone.state.change(() => ({ identity: null }));
    phone.dropCookie();
    await phone.connect();
    expect(Object.keys(await onDisk())).toEqual(['setAside']);
  });

  test('and stores nothing that was under way in another tab', async () => {
    const { owner, friend, phone } = await phoneInUse();
    await phone.write(friend, 'Typed by a finder');
    const slowly = async (path, init) => {
      const answer = await phone.client.fetch(path, init);
      await signOutOthers(owner);
      await phone.connect();
      return answer;
    };
    await expect(lookUp(phone.app.replica, slowly, { kind: 'name', id: friend.id })).rejects.toThrow(
      'has left',
    );
    await expect(phone.write(friend, 'One more')).rejects.toThrow('has left');
    await expectTurnedAway(phone, 'signed-out');
  });

  test('with its files, and none that it downloaded or had sent', async () => {
    const { owner, friend, phone } = await phoneInUse();
    const sent = await phone.app.attach(jpeg);
    await phone.write(friend, 'Sent', [sent]);
    await phone.app.sync();
    await phone.app.upload();
    await tidyFiles(phone.app.replica, Date.now() + DAY);
    await download(phone.app.replica, phone.client.fetch, sent, 'full');
    expect(await onDisk()).toHaveProperty('cachedFiles');
    const unsent = await phone.app.attach(jpeg);
    await phone.write(friend, 'Unsent', [unsent]);
    await signOutOthers(owner);
    await phone.connect();
    const { uploads, fileBytes, ...rest } = await onDisk();
    expect([uploads.map(({ id }) => id), fileBytes.length, Object.keys(rest)]).toEqual([
      [unsent],
      2,
      ['setAside'],
    ]);
  });
});

const sessionsOf = async ({ id }) =>
  JSON.stringify(await server.sql('select * from session where user_id = $1', [id]));

/** As a snapshot of the database would. `nearhand restore` also makes them expire. */
async function restoreSessions({ id }, backup) {
  await server.sql('delete from ended_session where user_id = $1', [id]);
  await server.sql(
    'insert into session select * from json_populate_recordset(null::session, $1) on conflict do nothing',
    [backup],
  );
}

test('with no unsent work the replica goes, and a restore does not let the cookie back in', async () => {
  const { owner, phone } = await phoneInUse();
  const backup = await sessionsOf(owner);
  await signOutOthers(owner);
  await phone.connect();
  expect(await databases()).toEqual(['nearhand']);

  await restoreSessions(owner, backup);
  expect((await phone.connect()).identity).toBeNull();
  expect((await phone.connect()).identity).toBeNull();
  expect((await owner.ok('GET', '/api/account')).devices).toHaveLength(1);
});

test.each([
  ['all other devices', signOutOthers],
  ['one device', (owner, loginId) => owner.ok('DELETE', `/api/account/devices/${loginId}`)],
  [
    'a new password',
    (owner) => owner.ok('PUT', '/api/account/password', { currentPassword: PASSWORD, ...NEW_PASSWORD }),
  ],
])('a sign-out of %s outlasts a restore, though the lost phone had not heard of it', async (_, revoke) => {
  const { owner, phone } = await phoneInUse();
  const backup = await sessionsOf(owner);
  await revoke(owner, (await phone.state.read()).identity.loginId);
  await restoreSessions(owner, backup);

  expect((await owner.ok('GET', '/api/config')).userId).toBe(owner.id);
  expect((await phone.client.request('GET', '/api/account')).status).toBe(401);
  expect((await phone.connect()).identity).toBeNull();
  expect(await onDisk()).toEqual({});
});

test('work that was set aside goes when the account is deleted later, which the server then forgets', async () => {
  const { owner, friend, phone } = await phoneInUse();
  await phone.write(friend, 'Typed by a finder');
  await signOutOthers(owner);
  await phone.connect();
  await deleteAccount(owner);
  await phone.connect();
  await expectTurnedAway(phone, 'deleted');
  expect(await server.sql('select from ended_session where user_id = $1', [owner.id])).toEqual([]);
});

test('only the holder of a login learns of a suspension', async () => {
  const { owner, friend, phone } = await phoneInUse();
  const { loginId } = (await phone.state.read()).identity;
  await suspend(owner);
  const logins = [
    { userId: owner.id, loginId },
    { userId: owner.id },
    { userId: owner.id, loginId: 'guess' },
    { userId: friend.id, loginId },
  ];
  expect(await new ApiClient(server.url).ok('POST', '/api/auth/endings', { logins })).toEqual({
    endings: ['suspended', 'expired', 'expired', 'expired'],
  });
});

describe('the owner’s review', () => {
  test('sends what they approve, in any order, and nothing else', async () => {
    const { owner, friend, phone, received } = await phoneInUse();
    const photo = await phone.app.attach(jpeg);
    await phone.write(friend, 'First', [photo]);
    await phone.write(friend, 'Typed by a finder', [await phone.app.attach(jpeg)]);
    await phone.write(friend, 'Last');
    await signOutOthers(owner);
    // With no contact in between, so the login itself has to find out.
    await phone.logIn(owner);
    const { replica } = phone.app;
    expect([await received(), await replica.outbox.count()]).toEqual([[], 0]);
    expect(await server.sql('select from file where owner_id = $1', [owner.id])).toEqual([]);

    const [first, finders, last] = await phone.setAside();
    await discardSetAside(replica, [finders.id]);
    for (const { id } of [last, first, first]) {
      await approveSetAside(replica, [id]);
      await phone.app.sync();
    }
    await tidyFiles(replica, Date.now() + DAY);
    await phone.app.upload();
    expect(await received()).toEqual(['Last', 'First']);
    expect(await server.sql('select id, status from file where owner_id = $1', [owner.id])).toEqual([
      { id: photo, status: 'ready' },
    ]);
    expect(await replica.uploads.toCollection().primaryKeys()).toEqual([photo]);
  });

  test('offers only the file of a message whose answer was lost, and shows one that was refused', async () => {
    const { owner, friend, phone, received } = await phoneInUse();
    const photo = await phone.app.attach(jpeg);
    await phone.write(friend, 'It arrived', [photo]);
    await phone.write({ id: 'nobody' }, 'It was refused');
    const losing = (path, init) =>
      phone.client.fetch(path, init).then(() => Promise.reject(new Error('Lost')));
    await expect(drain(phone.app.replica, losing)).rejects.toThrow();
    await signOutOthers(owner);
    await phone.logIn(owner);

    const items = await phone.setAside();
    expect(items).toMatchObject([{ kind: 'upload', fileId: photo }, { kind: 'refused' }]);
    await approveSetAside(
      phone.app.replica,
      items.map(({ id }) => id),
    );
    await phone.app.sync();
    await phone.app.upload();
    expect(await received()).toEqual(['It arrived']);
    expect(await server.sql('select status from file where id = $1', [photo])).toEqual([{ status: 'ready' }]);
    expect(await phone.app.replica.notSent.count()).toBe(1);
  });

  test('puts a draft back, but never over a newer one', async () => {
    const { owner, phone } = await phoneInUse();
    for (const key of ['message:a', 'message:b']) await saveDraft(phone.app.replica, key, 'Old');
    await signOutOthers(owner);
    await phone.logIn(owner);
    const { replica } = phone.app;
    expect(await replica.drafts.count()).toBe(0);
    await saveDraft(replica, 'message:b', 'New');
    expect(
      await approveSetAside(
        replica,
        (await phone.setAside()).map(({ id }) => id),
      ),
    ).toBe(false);
    expect(await replica.drafts.toArray()).toMatchObject([{ value: 'Old' }, { value: 'New' }]);
    expect(await phone.setAside()).toMatchObject([{ draft: { key: 'message:b' } }]);
  });
});

describe('mere expiry', () => {
  test('keeps the data, and sends the work at the next login', async () => {
    const { owner, friend, phone, received } = await phoneInUse();
    await expire(phone);
    await phone.write(friend, 'On my way');
    await sendPending(phone.state, phone.client.fetch);
    expect(JSON.stringify(await onDisk())).toContain(DOOR_CODE);
    await phone.logIn(owner);
    expect([await received(), await phone.setAside()]).toEqual([['On my way'], []]);
  });

  test.each([
    ['is sent when they return', () => undefined, ['On my way'], 'ready'],
    ['waits for review if they have signed the device out since', signOutOthers, [], 'pending'],
  ])(
    'when a second person logs in, only unsent work stays, and %s',
    async (_, meanwhile, arrived, status) => {
      const { owner, friend, phone, received } = await phoneInUse();
      const taskId = nanoid();
      const photo = await phone.app.attach(jpeg);
      await phone.app.queue('task.post', taskFields({ taskId, imageIds: [photo] }));
      await phone.app.sync();
      await phone.write(friend, 'On my way');
      const name = replicaName(phone.app.replica.owner);
      await expire(phone);

      await phone.logIn(await signUp(server.url, 'Sam'));
      await signOut(phone.state);
      expect((await databases()).sort()).toEqual(['nearhand', name]);
      expect(Object.keys(await onDisk()).sort()).toEqual(['fileBytes', 'outbox', 'uploads']);

      await meanwhile(owner);
      await phone.logIn(owner);
      expect(await received()).toEqual(arrived);
      expect(await server.sql('select status from file where id = $1', [photo])).toEqual([{ status }]);
      expect(await phone.setAside()).toHaveLength(arrived.length ? 0 : 2);
    },
  );
});
