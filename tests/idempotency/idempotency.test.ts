import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { takesKey } from '../../sync-server/api/idempotency';
import { coreModule } from '../../sync-server/app/core-module';
import { ROUTES } from '../../sync-server/app/modules';
import { startLocalStripe, type LocalStripe } from '../../sync-server/demo/stripe/local-stripe';
import { ApiError } from '../../sync-server/platform/http/api-error';
import { signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD, signUp, taskFields } from '../support/api-client';
import { pdf } from '../support/images';
import { tokenIn } from '../support/invited';
import { IS_LONG } from '../support/long-tests';
import { MailServer } from '../support/mail-server';
import { PushService } from '../support/push-service';
import { TestServer, WITHOUT_JOBS } from '../support/test-server';
import { TwilioServer } from '../support/twilio-server';
import { World } from '../support/world';
import { fromExample, otherWrites } from './writes';

const [mail, twilio, push] = [new MailServer(), new TwilioServer(), new PushService()];
let stripe: LocalStripe;
const env = { ...WITHOUT_JOBS };
/** Two servers that share nothing but their database. */
const [server, second] = [new TestServer(env), new TestServer(env)];

const advance = (ms: number) => [server, second].forEach((one) => one.advance(ms));

beforeAll(async () => {
  await Promise.all([mail.start(), twilio.start(), push.start()]);
  stripe = await startLocalStripe({ clock: () => server.services.clock() });
  Object.assign(env, mail.settings, twilio.env, push.settings, stripe.env);
  // The examples name dates.
  advance(new World().now - Date.now());
  await server.start();
  await second.start(server.database);
});

afterAll(async () => {
  await second.stop();
  await server.destroy();
  await Promise.all([mail.stop(), twilio.stop(), push.stop(), stripe.stop()]);
});

afterEach(() => vi.restoreAllMocks());

function later(ms: number) {
  advance(ms);
  onTestFinished(() => advance(-ms));
}

/** Sends with the cookie that the user has now, as a client that never heard an answer would. */
function sender({ cookie }: ApiClient, key: string = randomUUID()) {
  return async (method: string, path: string, body?: unknown, to = server) => {
    const response = await new ApiClient(to.url).fetch(path, {
      method,
      headers: { cookie, 'Idempotency-Key': key },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const replayed = response.headers.has('Idempotent-Replayed');
    const cookies = response.headers.getSetCookie().map((header) => header.split(';')[0]);
    return { status: response.status, body: await response.json(), replayed, cookies };
  };
}

const addressOf = ({ method, path }) => `${method} ${path}`;
const routeAt = (address: string) => ROUTES.find((route) => addressOf(route) === address);
const tasksOf = (user) => user.ok('GET', '/api/my-tasks');
const OTHER_WRITES = otherWrites([server, second], twilio, push, () => stripe);

/** Routes that run a mutation share their handler, so in the short run the first of each subject stands for the rest. */
const subjectOf = (route) => (route.mutation && !IS_LONG ? route.mutation.split('.')[0] : addressOf(route));
const KEYED = ROUTES.filter(takesKey).filter(
  (route, _, all) => route === all.find((one) => subjectOf(one) === subjectOf(route)),
);

test.each(KEYED.map((route) => [addressOf(route), route] as const))(
  '%s runs once and answers the same, at once on two servers and a day later',
  async (address, route) => {
    const {
      by,
      ids = [],
      body,
    } = await (OTHER_WRITES[address]?.() ?? fromExample(server, route.mutation, route.path));
    const [send, path] = [sender(by), route.path.replace(/:\w+/g, () => ids.shift())];
    const handle = vi.spyOn(route, 'handle');

    const both = await Promise.all([server, second].map((to) => send(route.method, path, body, to)));
    const first = both.find(({ replayed }) => !replayed);
    expect(route.statuses, JSON.stringify(first.body)).toContain(first.status);
    later(DAY);
    const repeats = [both.find(({ replayed }) => replayed), await send(route.method, path, body)];
    for (const repeat of repeats) expect(repeat).toEqual({ ...first, replayed: true });

    expect(await send(route.method, path, { other: 'body' })).toMatchObject({
      status: 422,
      body: { code: 'key-reused' },
    });
    expect(handle).toHaveBeenCalledOnce();
  },
);

test('a key is for one method, address and body, however its fields are ordered', async () => {
  const user = await signUp(server.url, 'Cora');
  const [one, other] = [await user.postTask(), await user.postTask()];
  const [send, edit] = [sender(user), { title: 'New', budget: 5 }];
  await send('PATCH', `/api/tasks/${one.id}`, edit);
  expect((await send('PATCH', `/api/tasks/${one.id}`, { budget: 5, title: 'New' })).replayed).toBe(true);
  for (const [method, id] of [
    ['PATCH', other.id],
    ['DELETE', one.id],
  ])
    expect((await send(method, `/api/tasks/${id}`, edit)).body.message).toMatch(
      /another method, address or body/,
    );
  expect((await tasksOf(user)).map(({ title, status }) => `${title} ${status}`).sort()).toEqual([
    `${other.title} open`,
    'New open',
  ]);
});

test('a key is its user’s on every device, and nobody else’s', async () => {
  const [cora, dan] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dan')];
  for (const user of [cora, await cora.signInAgain(), dan])
    expect((await sender(user, '1')('POST', '/api/tasks', taskFields())).body.creatorId).toBe(user.id);
  expect([await tasksOf(cora), await tasksOf(dan)].map(({ length }) => length)).toEqual([1, 1]);
});

test('a key that is too long is refused', async () => {
  const send = sender(await signUp(server.url, 'Cora'), 'k'.repeat(256));
  expect((await send('POST', '/api/tasks', taskFields())).body.message).toMatch(/at most 255/);
});

test('a refusal is given again, even once the call would succeed', async () => {
  const user = await signUp(server.url, 'Cora');
  const [send, path] = [sender(user), `/api/tasks/${(await user.postTask()).id}`];
  const first = await send('POST', `${path}/reopen`, {});
  await user.ok('DELETE', path);
  expect(await send('POST', `${path}/reopen`, {})).toEqual({ ...first, status: 409, replayed: true });
});

test('a key is forgotten after 48 hours, and with its account', async () => {
  const [user, leaver] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Lee')];
  const kept = async ({ id }) =>
    (await server.sql('select from idempotency_key where user_id = $1', [id])).length;
  const send = sender(user);
  for (const one of [send, sender(user), sender(leaver)]) await one('POST', '/api/tasks', taskFields());
  await leaver.ok('POST', '/api/account/delete', { password: PASSWORD });
  expect([await kept(user), await kept(leaver)]).toEqual([2, 0]);

  later(2 * DAY);
  expect(await send('POST', '/api/tasks', taskFields())).toMatchObject({ status: 201, replayed: false });
  await coreModule.tidy(server.services);
  expect(await kept(user)).toBe(1);
});

describe('after a failure', () => {
  /** Fails the next call of a route once its handler has done its work. */
  function failAfter(address: string) {
    const route = routeAt(address);
    const { handle } = route;
    vi.spyOn(route, 'handle').mockImplementationOnce(async (call) => {
      await handle(call);
      throw new Error('The process died here.');
    });
  }

  test.each([
    [500, new Error('Broken')],
    [429, new ApiError(429, 'too-many-attempts', 'Wait.')],
  ])('a %i is not remembered', async (status, error) => {
    const user = await signUp(server.url, 'Cora');
    const send = sender(user);
    vi.spyOn(routeAt('POST /api/tasks'), 'handle').mockRejectedValueOnce(error);
    expect((await send('POST', '/api/tasks', taskFields())).status).toBe(status);
    expect(await send('POST', '/api/tasks', taskFields())).toMatchObject({ status: 201, replayed: false });
  });

  test('a mutation that was committed has its answer', async () => {
    const user = await signUp(server.url, 'Cora');
    const send = sender(user);
    failAfter('POST /api/tasks');
    expect((await send('POST', '/api/tasks', taskFields())).status).toBe(500);
    const repeat = await send('POST', '/api/tasks', taskFields(), second);
    expect(repeat).toMatchObject({ status: 201, replayed: true });
    expect(await tasksOf(user)).toEqual([repeat.body]);
  });

  test('another write that was committed is not repeated, and says so', async () => {
    const { by, ids } = await OTHER_WRITES['POST /api/admin/users/:id/reset-link']();
    const [send, path] = [sender(by), `/api/admin/users/${ids[0]}/reset-link`];
    failAfter('POST /api/admin/users/:id/reset-link');
    await send('POST', path);
    expect(await send('POST', path)).toMatchObject({ status: 409, body: { code: 'answer-lost' } });
    expect(await server.sql('select from audit_entry where person_id = $1', ids)).toHaveLength(1);
  });

  test('an upload is finished', async () => {
    const [send, path] = [sender(await signUp(server.url, 'Cora')), `/api/objects/${randomUUID()}`];
    vi.spyOn(server.services.storage, 'put').mockRejectedValueOnce(new Error('The disk is full.'));
    expect((await send('PUT', path, pdf())).status).toBe(500);
    expect((await send('PUT', path, pdf())).body.status).toBe('ready');
  });

  test('a request whose server has stalled is taken over, and cannot commit when it wakes', async () => {
    const user = await signUp(server.url, 'Cora');
    const [send, route] = [sender(user), routeAt('POST /api/tasks')];
    const { handle } = route;
    let takenOver;
    vi.spyOn(route, 'handle').mockImplementationOnce(async (call) => {
      const [{ attempt }] = await server.sql('select attempt from idempotency_key where user_id = $1', [
        user.id,
      ]);
      // Its own heartbeat could renew the hold, which a stalled server's would not.
      const lapsing = setInterval(
        () => server.sql(`update idempotency_key set held_until = now() where attempt = $1`, [attempt]),
        20,
      );

      takenOver = await send('POST', '/api/tasks', taskFields(), second).finally(() =>
        clearInterval(lapsing),
      );
      return handle(call);
    });
    expect((await send('POST', '/api/tasks', taskFields())).body.code).toBe('in-progress');
    expect(await tasksOf(user)).toEqual([takenOver.body]);
    expect((await send('POST', '/api/tasks', taskFields())).body).toEqual(takenOver.body);
  });
});

describe('without a session', () => {
  async function logIn() {
    const user = await signUp(server.url, 'Cora');
    const key = randomUUID();
    const again = (password = PASSWORD) =>
      sender(new ApiClient(server.url), key)('POST', '/api/auth/login', { email: user.email, password });
    return { user, key, again, first: await again() };
  }
  const whoHas = ({ cookies }) =>
    new ApiClient(server.url).request('GET', '/api/auth/user', undefined, { cookie: cookies.join('; ') });

  test('a repeated login gets the one cookie, and none once the password has changed', async () => {
    const { user, again } = await logIn();
    const repeat = await again();
    expect((await whoHas(repeat)).body.id).toBe(user.id);
    expect((await user.ok('GET', '/api/account')).devices).toHaveLength(2);
    expect(await again('a-wrong-guess')).toMatchObject({ status: 422, cookies: [] });

    const password = 'another-signal-7';
    await user.ok('PUT', '/api/account/password', {
      currentPassword: PASSWORD,
      password,
      confirmPassword: password,
    });
    expect(await again()).toMatchObject({ status: 401, cookies: [] });
  });

  test('guesses at the password behind a key are limited', async () => {
    const { again } = await logIn();
    await again('a-wrong-guess');
    await server.sql(`update rate_limit set points = 100 where key like 'key-guess:%' and points > 0`);
    expect((await again()).status).toBe(429);
  });

  test('no key, password, cookie or secret link is stored in the clear', async () => {
    const { user, key, first } = await logIn();
    const { body } = await sender(await signUpAdmin(server))(
      'POST',
      `/api/admin/users/${user.id}/reset-link`,
    );
    const rows = await server.sql('select * from idempotency_key');
    const stored = JSON.stringify(rows) + rows.map(({ reply }) => atob(reply ?? '')).join();
    const cookies = first.cookies.map((cookie) => cookie.split('=')[1]);
    expect(cookies).toHaveLength(2);
    for (const secret of [key, PASSWORD, user.email, tokenIn(body.resetURL), ...cookies])
      expect(stored).not.toContain(secret);
  });
});
