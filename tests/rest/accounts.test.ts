import { describe, expect, test } from 'vitest';
import { ApiClient, PASSWORD, signUp, taskFields } from '../support/api-client';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const visitor = () => new ApiClient(server.url);
const account = (fields = {}) => ({
  email: 'foo@example.com',
  password: PASSWORD,
  confirmPassword: PASSWORD,
  firstName: 'Foo',
  lastName: 'Sample',
  ...fields,
});
const logIn = (email, password, client = visitor()) =>
  client.request('POST', '/api/auth/login', { email, password });

describe('signing up', () => {
  test('makes one account of type both however the address is typed, and grants nothing else', async () => {
    const client = visitor();
    const { body, headers } = await client.request('POST', '/api/auth/signup', account({ isAdmin: true }));
    expect(body).toMatchObject({
      email: 'foo@example.com',
      userType: 'both',
      isAdmin: false,
      rating: '0.00',
    });
    expect(await client.ok('GET', '/api/auth/user')).toEqual(body);
    expect(headers.getSetCookie().at(-1)).toMatch(/samesite=lax; httponly/);

    const again = await visitor().request(
      'POST',
      '/api/auth/signup',
      account({ email: ' Foo@Example.com ' }),
    );
    expect(again).toMatchObject({
      status: 409,
      body: { fields: { email: expect.stringContaining('already') } },
    });
    expect((await logIn(' Foo@Example.com ', PASSWORD)).body.id).toBe(body.id);
    expect(await server.sql('select hash from password')).toEqual([
      { hash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/) },
    ]);
  });

  test.each([
    [{ email: 'foo@' }, 'email', 'valid email'],
    [{ password: 'x7#k', confirmPassword: 'x7#k' }, 'password', 'at least 6'],
    [{ password: 'Password', confirmPassword: 'Password' }, 'password', 'most common'],
    [{ confirmPassword: 'other' }, 'confirmPassword', "Passwords don't match"],
    [{ firstName: undefined, confirmPassword: 'other' }, 'confirmPassword', "Passwords don't match"],
    [{ firstName: ' ' }, 'firstName', 'required'],
  ])('refuses %j', async (fields, field, message) => {
    const { status, body } = await visitor().request('POST', '/api/auth/signup', account(fields));
    expect([status, body.message, body.fields[field]]).toEqual([
      400,
      expect.stringContaining(message),
      expect.stringContaining(message),
    ]);
  });
});

describe('sessions', () => {
  test('a wrong password and an unknown address get the same answer', async () => {
    const { email } = await signUp(server.url, 'Cora');
    const [wrong, unknown] = [await logIn(email, 'wrong'), await logIn('nobody@example.com', 'wrong')];
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);
  });

  test('guessing is throttled, in parallel too, while others sign in freely', async () => {
    const [target, other] = [await signUp(server.url, 'Cora'), await signUp(server.url, 'Dev')];
    const guesses = await Promise.all(Array.from({ length: 14 }, () => logIn(target.email, 'wrong')));
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
    const locked = await logIn(target.email, PASSWORD);
    expect([locked.status, Number(locked.headers.get('retry-after')) > 0]).toEqual([429, true]);
    for (let count = 0; count < 12; count++) expect((await logIn(other.email, PASSWORD)).status).toBe(200);
  });

  test.each([
    ['signing out', (user) => user.ok('POST', '/api/auth/logout')],
    ['signing in again', (user) => logIn(user.email, PASSWORD, user)],
  ])('%s revokes the old cookie', async (_, act) => {
    const user = await signUp(server.url, 'Cora');
    const replay =
      ({ cookie } = user) =>
      () =>
        visitor().request('GET', '/api/auth/user', undefined, { cookie });
    const withOldCookie = replay();
    expect((await withOldCookie()).status).toBe(200);
    await act(user);
    expect((await withOldCookie()).status).toBe(401);
  });

  test('/api/login and /api/logout lead to screens, and a GET signs nobody out', async () => {
    const user = await signUp(server.url, 'Cora');
    expect((await user.fetch('/api/login?next=%2Fmessages')).headers.get('location')).toBe(
      '/login?next=%2Fmessages',
    );
    expect((await user.fetch('/api/logout')).headers.get('location')).toBe('/logout');
    expect((await user.request('GET', '/api/auth/user')).status).toBe(200);
  });
});

describe('every request', () => {
  test.each([
    [{ origin: 'https://elsewhere.example' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'sec-fetch-site': 'cross-site' }, 403],
    [{ 'sec-fetch-site': 'same-site' }, 403],
    [{ 'sec-fetch-site': 'same-origin' }, 201],
    [{}, 201],
  ])('a write with the headers %j gets %i', async (headers, status) => {
    const user = await signUp(server.url, 'Cora');
    expect((await user.request('POST', '/api/tasks', taskFields(), headers)).status).toBe(status);
  });

  test.each([
    ['{"title":', 400],
    ['[]', 400],
    ['null', 400],
    [JSON.stringify({ title: 'x'.repeat(1_100_000) }), 413],
  ])('a malformed body gets a 4xx with a message (%#)', async (body, status) => {
    const user = await signUp(server.url, 'Cora');
    const response = await user.fetch('/api/tasks', { method: 'POST', body });
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { message: expect.any(String), code: expect.any(String) },
    ]);
  });

  test('answers carry a policy that allows no inline or foreign script', async () => {
    const { headers, status } = await visitor().request('GET', '/healthz');
    expect([status, headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringMatching(/^default-src 'self';(?!.*unsafe)/),
    ]);
  });
});
