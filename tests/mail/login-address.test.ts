import { nanoid } from 'nanoid';
import { beforeAll, describe, expect, test } from 'vitest';
import { signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { tokenIn } from '../support/invited';
import { serverForFile } from '../support/test-server';
import { stateOf, subscribe, withMail } from './with-mail';

const { mail, server, unconfirmed, confirmed } = withMail();
const fresh = () => `${nanoid().toLowerCase()}@example.com`;
const visit = (path, body, { url } = server) => new ApiClient(url).request('POST', `/api/auth/${path}`, body);
const logIn = async (email, password = PASSWORD, at = server) =>
  (await visit('login', { email, password }, at)).status;
const NEW = { password: 'attic-ladder-4', confirmPassword: 'attic-ladder-4' };
const mailed = async (address, subject) => tokenIn((await mail.take(address, subject)).links[0]);
const ask = (user, email, password = PASSWORD) =>
  user.request('POST', '/api/account/email', { email, password });
const confirm = (user, token) => user.request('POST', '/api/account/email/confirm', { token });
const register = (email, at?) => visit('signup', { email, firstName: 'Ivy', lastName: 'Sample', ...NEW }, at);

async function resetToken(email) {
  await visit('forgot-password', { email });
  return mailed(email, /^Reset/);
}

async function asked(user, email = fresh()) {
  await ask(user, email);
  return { email, token: await mailed(email, /^Log in/) };
}

test('a reset ends a lockout, and the new password has a count of its own', async () => {
  const { email } = await unconfirmed('Pat');
  async function lockOut(password) {
    for (let guess = 0; guess < 10; guess++) expect(await logIn(email, 'wrong')).toBe(401);
    expect(await logIn(email, password)).toBe(429);
  }
  await lockOut(PASSWORD);
  expect((await visit('reset-password', { token: await resetToken(email), ...NEW })).status).toBe(200);
  expect(await logIn(email, NEW.password)).toBe(200);
  await lockOut(NEW.password);
});

describe('changing the address', () => {
  test('takes the link and the account, and ends the links of the old address', async () => {
    const [user, stranger] = [await unconfirmed('Pat'), await unconfirmed('Sam')];
    const old = { reset: await resetToken(user.email), confirm: await mailed(user.email, /^Confirm/) };
    const { email, token } = await asked(user);
    expect((await confirm(new ApiClient(server.url), token)).status).toBe(401);
    expect((await confirm(stranger, token)).status).toBe(403);
    expect([await logIn(user.email), await logIn(email)]).toEqual([200, 401]);

    expect((await confirm(user, token)).body).toMatchObject({
      email,
      pendingEmail: null,
      emailConfirmed: true,
    });
    expect([await logIn(user.email), await logIn(email)]).toEqual([401, 200]);
    expect((await confirm(user, token)).status).toBe(410);
    expect((await visit('reset-password', { token: old.reset, ...NEW })).status).toBe(410);
    expect((await visit('confirm-email', { token: old.confirm })).status).toBe(410);
    expect((await register(user.email)).status).toBe(201);
  });

  test('is refused by field, with nothing kept', async () => {
    const [user, other] = [await unconfirmed('Pat'), await unconfirmed('Sam')];
    const answers = [
      await ask(user, fresh(), 'wrong'),
      await ask(user, 'nope'),
      await ask(user, user.email),
      await ask(user, other.email.toUpperCase()),
    ];
    expect(answers.map(({ status, body }) => [status, ...Object.keys(body.fields)])).toEqual([
      [400, 'password'],
      [400, 'email'],
      [400, 'email'],
      [409, 'email'],
    ]);
    expect((await user.ok('GET', '/api/auth/user')).pendingEmail).toBeNull();
  });

  test.each([
    ['it is cancelled', (user) => user.ok('DELETE', '/api/account/email'), 410],
    ['another is asked for', (user) => ask(user, fresh()), 410],
    [
      'the password changes',
      (user) => user.ok('PUT', '/api/account/password', { currentPassword: PASSWORD, ...NEW }),
      410,
    ],
    ['someone signs up with it', (_, email) => register(email), 409],
  ])('does not happen once %s', async (_, meanwhile, status) => {
    const user = await unconfirmed('Pat');
    const { email, token } = await asked(user);
    await meanwhile(user, email);
    expect((await confirm(user, token)).status).toBe(status);
    expect((await user.ok('GET', '/api/auth/user')).email).toBe(user.email);
  });

  test('leaves alerts that have an address of their own', async () => {
    const [user, alerts] = [await confirmed('Pat'), fresh()];
    await subscribe(user, alerts);
    await mail.confirm(user, alerts);
    await confirm(user, (await asked(user)).token);
    expect(await user.ok('GET', '/api/email-subscription')).toMatchObject({
      email: alerts,
      state: 'confirmed',
    });
  });

  test('needs no password of an account that has none', async () => {
    const [user, email] = [await unconfirmed('Pat'), fresh()];
    await server.sql('delete from password where user_id = $1', [user.id]);
    await user.ok('POST', '/api/account/email', { email });
    expect((await confirm(user, await mailed(email, /^Log in/))).body.email).toBe(email);
    expect(await stateOf(user)).toBe('confirmed');
  });
});

describe('an invitation', () => {
  let admin;
  beforeAll(async () => (admin = await signUpAdmin(server)));

  async function invited() {
    const doer = await admin.ok('POST', '/api/admin/doers', {
      email: fresh(),
      firstName: 'Ivy',
      lastName: 'Sample',
    });
    const tokens = [tokenIn(doer.invitationURL), await mailed(doer.email, /invited/)];
    return { ...doer, tokens, path: `/api/admin/users/${doer.id}/invitation` };
  }
  const accept = (token) => visit('invitation', { token, ...NEW });

  test('is named to its doer who signs up, and mailed again', async () => {
    const { id, email } = await invited();
    expect(await register(email)).toMatchObject({
      status: 409,
      body: { code: 'invited', message: expect.stringContaining('mailing the invitation again') },
    });
    expect(await logIn(email, NEW.password)).toBe(401);
    expect((await accept(await mailed(email, /invited/))).body).toMatchObject({ id, invited: false });
    expect((await register(email)).body.message).toContain('Log in instead');
  });

  test('keeps its links when the name is corrected, and loses them with the address', async () => {
    const [{ id, path, tokens, email: typo }, email] = [await invited(), fresh()];
    const reset = await resetToken(typo);
    expect((await admin.request('PATCH', path, { email: admin.email })).status).toBe(409);
    expect((await admin.request('PATCH', path, { phone: '12' })).body.fields).toHaveProperty('phone');
    const renamed = await admin.ok('PATCH', path, { firstName: 'Iva', isAdmin: true, onboarded: true });
    expect(renamed).toMatchObject({ fullName: 'Iva Sample', isAdmin: false });
    expect(renamed).not.toHaveProperty('invitationURL');
    expect((await admin.request('GET', `/api/auth/invitation?token=${tokens[0]}`)).status).toBe(200);

    expect(await admin.ok('PATCH', path, { email })).toMatchObject({ email, invitationMail: 'queued' });
    for (const token of tokens) expect((await accept(token)).status).toBe(410);
    expect((await visit('reset-password', { token: reset, ...NEW })).status).toBe(410);
    expect((await accept(await mailed(email, /invited/))).body).toMatchObject({ id, email });
    for (const method of ['PATCH', 'DELETE'])
      expect((await admin.request(method, path, { email: fresh() })).status).toBe(409);
  });

  test('that is removed leaves the directory, and frees its address', async () => {
    const { id, email, path, tokens } = await invited();
    await admin.ok('DELETE', path);
    for (const token of tokens) expect((await accept(token)).status).toBe(410);
    expect((await admin.request('GET', `/api/users/${id}`)).status).toBe(404);
    expect((await register(email)).status).toBe(201);
  });

  test('has to be claimed before its doer can be hired', async () => {
    const { id, tokens } = await invited();
    const offers = [{ invitedDoerId: id }, { standingOrder: { doerIds: [id], hours: 1 } }];
    for (const offer of offers) await expect(admin.postTask(offer)).rejects.toThrow('has not joined yet');
    await accept(tokens[0]);
    for (const offer of offers) expect((await admin.postTask(offer)).status).toBe('open');
  });
});

describe('with no mail server', () => {
  const bare = serverForFile();

  test('the password alone changes the address', async () => {
    const [user, email] = [await signUp(bare.url, 'Pat'), fresh()];
    expect((await ask(user, email, 'wrong')).status).toBe(400);
    expect((await ask(user, email)).body).toMatchObject({ email, pendingEmail: null, emailConfirmed: false });
    expect(await logIn(email, PASSWORD, bare)).toBe(200);
  });

  test('an invited doer who signs up is sent to the admin', async () => {
    const [admin, email] = [await signUpAdmin(bare), fresh()];
    await admin.ok('POST', '/api/admin/doers', { email, firstName: 'Ivy', lastName: 'Sample' });
    expect((await register(email, bare)).body.message).toMatch(/invitation.*ask them for a new one/);
  });
});
