import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOUR } from '../../shared/values/time/time';
import { readSettings } from '../../sync-server/platform/settings/settings';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { invite } from '../support/invited';
import { TestProvider } from '../support/oidc-provider';
import { TestServer } from '../support/test-server';

const provider = new TestProvider();
let server: TestServer;
let whileProviderWasDown;

const visitor = () => new ApiClient(server.url);
const whoIs = async (client) => (await client.ok('GET', '/api/config')).userId;

beforeAll(async () => {
  server = await new TestServer(await provider.listen()).start();
  whileProviderWasDown = await visitor().request('POST', '/api/auth/oidc/start', {});
  provider.admit(server.url);
});
afterAll(() => Promise.all([server.destroy(), provider.close()]));

/** Signs in at the provider, and returns the path that it sends the browser back to. */
async function authorize(client, subject, intent = {}) {
  const atProvider = new ApiClient('');
  const follow = async (url, init?) =>
    new URL((await atProvider.fetch(url, init)).headers.get('location'), url).href;
  const form = await follow((await client.ok('POST', '/api/auth/oidc/start', intent)).url);
  const back = await follow(await follow(form, { method: 'POST', body: `subject=${subject}` }));
  return back.slice(server.url.length);
}

const land = async (client, path) => (await client.fetch(path)).headers.get('location');

async function trip(subject, claims, client = visitor(), intent = {}) {
  if (claims) provider.people.set(subject, claims);
  return {
    page: await land(client, await authorize(client, subject, intent)),
    userId: await whoIs(client),
    client,
  };
}

test('a provider that is down stops only its own sign-in, and says so', async () => {
  expect(whileProviderWasDown).toMatchObject({
    status: 503,
    body: { message: expect.stringMatching(/Cannot reach Sample ID/) },
  });
  expect((await visitor().ok('GET', '/api/config')).oidcName).toBe('Sample ID');
});

test.each([
  [{ OIDC_ISSUER: 'https://id.example.com' }, /OIDC_CLIENT_ID: must be set along with OIDC_ISSUER/],
  [{ OIDC_ISSUER: 'http://localhost.example.com' }, /OIDC_ISSUER: must use https/],
])('%o is refused at the start', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});

test('a new identity gets an account, and keeps it when its email changes', async () => {
  const first = await trip('new', { email: 'New@Example.com', name: 'New Sample' }, visitor(), {
    next: '/task/1?a=b',
  });
  expect(first.page).toBe('/login?next=%2Ftask%2F1%3Fa%3Db');
  expect(await first.client.ok('GET', '/api/auth/user')).toMatchObject({
    email: 'new@example.com',
    firstName: 'New',
    lastName: 'Sample',
  });
  expect((await trip('new', { email: 'moved@example.com' })).userId).toBe(first.userId);
  expect((await trip('namesake', { email: 'new@example.com', email_verified: true })).page).toBe(
    '/login?oidc=email-taken',
  );

  expect((await first.client.request('DELETE', '/api/account/identity')).status).toBe(409);
  await first.client.ok('PUT', '/api/account/password', { password: PASSWORD, confirmPassword: PASSWORD });
  await first.client.ok('DELETE', '/api/account/identity');
  expect(await first.client.ok('GET', '/api/account')).toMatchObject({
    hasPassword: true,
    oidcConnected: false,
  });
});

test('a new account takes the language of the page that began its sign-in', async () => {
  const client = visitor();
  const request = client.request.bind(client);
  client.request = (method, path, body) =>
    request(method, path, body, path.endsWith('/start') ? { 'accept-language': 'es' } : {});
  await trip('luz', { email: 'luz@example.com' }, client);
  expect((await client.ok('GET', '/api/auth/user')).language).toBe('es');
});

test('an existing account is connected by its owner, never by its email', async () => {
  const [owner, other] = await Promise.all([signUp(server.url, 'Owner'), signUp(server.url, 'Other')]);
  expect(await trip('owner', { email: owner.email, email_verified: true })).toMatchObject({
    page: '/login?oidc=email-taken',
    userId: null,
  });
  expect((await visitor().request('POST', '/api/auth/oidc/start', { connect: true })).status).toBe(401);
  expect((await trip('owner', null, owner, { connect: true })).page).toBe('/settings?oidc=connected');
  expect((await trip('owner', null, other, { connect: true })).page).toBe('/settings?oidc=identity-taken');
  expect((await trip('second', {}, owner, { connect: true })).page).toBe('/settings?oidc=already-connected');
  expect((await trip('owner', null)).userId).toBe(owner.id);

  await server.sql(`update profile set status = 'suspended' where id = $1`, [owner.id]);
  expect(await trip('owner', null)).toMatchObject({ page: '/login?oidc=suspended', userId: null });
});

test('only a verified email claims an invitation, which then stops working', async () => {
  const { id, email, token } = await invite(server, 'Invited');
  expect((await trip('invited', { email, email_verified: false })).page).toBe('/login?oidc=email-taken');
  expect((await trip('invited', { email, email_verified: true })).userId).toBe(id);
  expect((await visitor().request('GET', `/api/auth/invitation?token=${token}`)).status).toBe(410);
});

test('an account with no password is deleted by typing its email, and its identity starts afresh', async () => {
  const { client, userId } = await trip('leaver', { email: 'leaver@example.com' });
  expect((await client.request('POST', '/api/account/delete', { email: 'other@example.com' })).status).toBe(
    400,
  );
  await client.ok('POST', '/api/account/delete', { email: ' Leaver@example.com' });
  expect([null, userId]).not.toContain((await trip('leaver', null)).userId);
});

test('an answer that is refused, incomplete, altered, from another browser or late signs nobody in', async () => {
  expect((await trip('', null)).page).toBe('/login?oidc=declined');
  expect((await trip('nameless', {})).page).toBe('/login?oidc=no-email');

  provider.people.set('valid', { email: 'valid@example.com' });
  const client = visitor();
  const path = await authorize(client, 'valid');
  expect(await land(visitor(), path)).toBe('/login?oidc=expired');
  expect(await land(client, path.replace('state=', 'state=x'))).toBe('/login?oidc=expired');
  expect(await land(client, path.replace('code=', 'code=x'))).toBe('/login?oidc=failed');
  const late = await authorize(client, 'valid');
  server.advance(HOUR);
  expect(await land(client, late)).toBe('/login?oidc=expired');
  expect(await whoIs(client)).toBeNull();
});
