import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../shared/values/time/time';
import { QUEUE_CONTENTS } from '../../sync-server/platform/queue/contents';
import { signUpAdmin } from '../support/admin';
import { ApiClient, signUp } from '../support/api-client';
import { tokenIn } from '../support/invited';
import { serverForFile } from '../support/test-server';
import { PUBLIC_URL, stateOf, subscribe, withMail } from './with-mail';

const { mail, server, confirmed, unconfirmed } = withMail();

const anAddress = () => `${randomBytes(6).toString('hex')}@example.com`;
const auth = (path: string, body?: object, url = server.url) =>
  new ApiClient(url).request(body ? 'POST' : 'GET', `/api/auth/${path}`, body);
const forgot = (email: string) => auth('forgot-password', { email });
const mailedToken = async (address: string, subject: RegExp) =>
  tokenIn((await mail.take(address, subject)).links[0]);
const PASSWORDS = { password: 'crawlspace-lantern-4', confirmPassword: 'crawlspace-lantern-4' };
const choose = async (purpose: string, token: string, url = server.url) =>
  (await auth(purpose, { token, ...PASSWORDS }, url)).status;

async function logIn(email: string) {
  const client = new ApiClient(server.url);
  await client.ok('POST', '/api/auth/login', { email, ...PASSWORDS });
  return client;
}

test('a confirmation link is spent by a POST, once, and only for the current address', async () => {
  const user = await unconfirmed('Una');
  const old = await mailedToken(user.email, /^Confirm/);
  const email = anAddress();
  expect((await subscribe(user, ` ${email.toUpperCase()} `)).body).toMatchObject({
    ...{ email, topics: ['nearhand'], isActive: true },
    ...{ state: 'unconfirmed', confirmationQueued: true },
  });
  expect((await auth('confirm-email', { token: old })).status).toBe(410);

  const token = await mailedToken(email, /^Confirm/);
  expect((await auth(`confirm-email?token=${token}`)).body).toEqual({ email });
  expect(await choose('reset-password', token)).toBe(410);
  expect(await stateOf(user)).toBe('unconfirmed');
  const taps = await Promise.all([1, 2].map(() => auth('confirm-email', { token })));
  expect(taps.map(({ status }) => status).sort()).toEqual([200, 410]);
  expect((await subscribe(user, email)).body).toMatchObject({
    state: 'confirmed',
    confirmationQueued: false,
  });
  expect((await user.request('POST', '/api/email-subscription/confirmation')).status).toBe(409);
  expect((await subscribe(user, email, { isActive: false })).body.state).toBe('unsubscribed');
});

test('a bad subscription is refused with its cause', async () => {
  const user = await confirmed('Cy');
  const missing = 'Missing information: Please enter an email and select at least one topic.';
  for (const [email, topics, message] of [
    [' ', ['nearhand'], missing],
    ['a@example.com', [], missing],
    [undefined, undefined, missing],
    ['a@example.com\r\nBcc: b@example.com', ['nearhand'], 'valid email'],
    ['a@example.com', ['sport'], 'The only topic is nearhand.'],
  ]) {
    const answer = await subscribe(user, email, { topics });
    expect([answer.status, answer.body.message]).toEqual([400, expect.stringContaining(message)]);
  }
  expect(await stateOf(user)).toBe('confirmed');
});

test('nobody can flood a stranger, from one account or from many', async () => {
  const [first, second] = [await confirmed('Fay'), await confirmed('Sid')];
  const stranger = anAddress();
  const statuses = [];
  for (const [n, user] of [first, first, first, second, second, second].entries())
    statuses.push((await subscribe(user, stranger.replace('@', `+${n}@`))).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  expect((await forgot(stranger)).status).toBe(200);

  // Signing up and the three above have used four of the account's fifteen.
  for (let used = 4; used < 15; used++) expect((await subscribe(first, anAddress())).status).toBe(200);
  expect((await subscribe(first, anAddress())).status).toBe(429);
  await server.jobsDone();
});

test('forgot-password answers alike with and without an account, up to its limit and past it', async () => {
  const [{ email }, nobody] = [await unconfirmed('Fay'), anAddress()];
  for (const expected of [200, 200, 200, 200, 200, 429]) {
    const [known, unknown] = [await forgot(email), await forgot(nobody)];
    expect([known.status, unknown.status]).toEqual([expected, expected]);
    expect(known.body.message).toBe(unknown.body.message);
  }
  await server.jobsDone();
  expect(mail.to(email).filter(({ subject }) => subject.startsWith('Reset'))).toHaveLength(5);
  expect(mail.to(nobody)).toEqual([]);
});

test('a reset link works once, confirms the address and shuts everyone else out', async () => {
  const user = await unconfirmed('Fay');
  await server.sql(`insert into identity (issuer, subject, user_id) values ('issuer', 'subject', $1)`, [
    user.id,
  ]);
  const headers = { host: 'elsewhere.example' };
  const asking = request(`${server.url}/api/auth/forgot-password`, { method: 'POST', headers });
  (await once(asking.end(JSON.stringify({ email: user.email })), 'response'))[0].resume();
  const [link] = (await mail.take(user.email, /^Reset/)).links;
  expect(link).toBe(`${PUBLIC_URL}/reset-password?token=${tokenIn(link)}`);
  await forgot(user.email);
  const later = await mailedToken(user.email, /^Reset/);

  expect(await choose('reset-password', tokenIn(link))).toBe(200);
  for (const token of [tokenIn(link), later]) expect(await choose('reset-password', token)).toBe(410);
  expect((await user.request('GET', '/api/auth/user')).status).toBe(401);
  await expect(user.signInAgain()).rejects.toThrow('401');
  expect(await server.sql('select from identity')).toEqual([]);
  expect(await stateOf(await logIn(user.email))).toBe('confirmed');
});

test('a reset goes to the login address, and leaves a separate alert address confirmed', async () => {
  const [user, email] = [await unconfirmed('Fay'), anAddress()];
  await subscribe(user, email);
  await mail.confirm(user, email);
  await forgot(user.email);
  await choose('reset-password', await mailedToken(user.email, /^Reset/));
  expect(await stateOf(await logIn(user.email))).toBe('confirmed');
});

test('a reset waits in the queue with no token or address, and its hour starts when it is sent', async () => {
  const user = await confirmed('Fay');
  await server.jobsDone();
  mail.answerNext('data', '451 Later');
  await forgot(user.email);
  await server.jobsDone();
  const waiting = JSON.stringify(await server.sql(QUEUE_CONTENTS));
  expect(waiting).toContain(user.id);
  for (const secret of [user.email, tokenIn(mail.refused.at(-1).links[0])])
    expect(waiting).not.toContain(secret);

  await server.fastForward(DAY);
  const token = await mailedToken(user.email, /^Reset/);
  server.advance(HOUR - MINUTE);
  expect((await auth(`reset-password?token=${token}`)).status).toBe(200);
  server.advance(MINUTE);
  expect(await choose('reset-password', token)).toBe(410);
});

test.each([
  ['mailed', 'confirmed'],
  ['copied', 'unconfirmed'],
])('an invitation accepted by the %s link leaves the address %s', async (used, state) => {
  const [admin, email] = [await signUpAdmin(server), anAddress()];
  const { id } = await admin.ok('POST', '/api/admin/doers', { email, firstName: 'Ivy', lastName: 'Sample' });
  const replaced = await mailedToken(email, /invited/);
  const again = await admin.ok('POST', `/api/admin/users/${id}/invitation`);
  expect(again.invitationMail).toBe('queued');
  const tokens = { copied: tokenIn(again.invitationURL), mailed: await mailedToken(email, /invited/) };

  expect(await choose('invitation', replaced)).toBe(410);
  expect(await choose('invitation', tokens[used])).toBe(200);
  for (const token of Object.values(tokens)) expect(await choose('invitation', token)).toBe(410);
  expect(await stateOf(await logIn(email))).toBe(state);
});

test('inviting past the limit gives a link, and says that nothing was mailed', async () => {
  const admin = await signUpAdmin(server);
  const doer = await admin.ok('POST', '/api/admin/doers', {
    email: anAddress(),
    firstName: 'Ivy',
    lastName: 'Sample',
  });
  let last;
  for (let count = 0; count < 5; count++)
    last = await admin.ok('POST', `/api/admin/users/${doer.id}/invitation`);
  expect(last.invitationMail).toBe('throttled');
  expect(await choose('invitation', tokenIn(last.invitationURL))).toBe(200);
});

describe('without mail', () => {
  const bare = serverForFile();

  test('nothing is pretended, and an admin makes the reset link', async () => {
    const [admin, user] = [await signUpAdmin(bare), await signUp(bare.url, 'Fay')];
    const notSetUp = { status: 503, body: { code: 'not-set-up' } };
    expect(await auth('forgot-password', { email: user.email }, bare.url)).toMatchObject(notSetUp);
    expect(await user.request('POST', '/api/email-subscription/confirmation')).toMatchObject(notSetUp);
    expect((await subscribe(user, anAddress())).body).toMatchObject({
      state: 'not-set-up',
      confirmationQueued: false,
    });
    const doer = { email: anAddress(), firstName: 'Ivy', lastName: 'Sample' };
    expect((await admin.ok('POST', '/api/admin/doers', doer)).invitationMail).toBe('not-set-up');

    const resetLink = (by, { id }) => by.request('POST', `/api/admin/users/${id}/reset-link`);
    expect((await resetLink(user, admin)).status).toBe(403);
    expect((await resetLink(admin, admin)).status).toBe(409);
    const { resetURL } = (await resetLink(admin, user)).body;
    const [entry] = await admin.ok('GET', '/api/admin/audit');
    expect(entry).toMatchObject({ action: 'reset-link', admin: { id: admin.id }, person: { id: user.id } });
    expect(await choose('reset-password', tokenIn(resetURL), bare.url)).toBe(200);
    await admin.ok('POST', `/api/admin/users/${user.id}/suspend`, { reason: 'Spam' });
    expect((await resetLink(admin, user)).status).toBe(409);
  });
});
