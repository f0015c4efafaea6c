import { expect, test } from 'vitest';
import { DAY } from '../../shared/values/time/time';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { invite } from '../support/invited';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
const visitor = () => new ApiClient(server.url);
const read = (token) => visitor().request('GET', `/api/auth/invitation?token=${token}`);
const accept = (token, fields = {}, client = visitor()) =>
  client.request('POST', '/api/auth/invitation', {
    token,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    ...fields,
  });
const logIn = (email, password) => visitor().request('POST', '/api/auth/login', { email, password });
const suspend = (id) => server.sql(`update profile set status = 'suspended' where id = $1`, [id]);

test('an invitation survives reading and refusals, and then works once', async () => {
  const { id, email, token } = await invite(server, 'Doer');
  expect((await logIn(email, PASSWORD)).status).toBe(401);
  expect((await read(token)).body).toEqual({ firstName: 'Doer', email, minPasswordLength: 6 });
  for (const [fields, field] of [
    [{ password: 'abc', confirmPassword: 'abc' }, 'password'],
    [{ password: 'password', confirmPassword: 'password' }, 'password'],
    [{ confirmPassword: 'another' }, 'confirmPassword'],
    [{ token: undefined }, 'token'],
  ]) {
    expect(Object.keys((await accept(token, fields)).body.fields)).toEqual([field]);
  }

  const clients = [visitor(), visitor()];
  const statuses = (await Promise.all(clients.map((client) => accept(token, {}, client)))).map(
    ({ status }) => status,
  );
  expect(statuses.toSorted()).toEqual([200, 410]);
  expect((await clients[statuses.indexOf(200)].ok('GET', '/api/auth/user')).id).toBe(id);
  expect((await read(token)).body.message).toMatch(/already been used/);
  expect((await logIn(email, PASSWORD)).status).toBe(200);
});

test('a suspension is told only to someone with the password or the link', async () => {
  const user = await signUp(server.url, 'Suspended');
  const invited = await invite(server, 'Suspended');
  await Promise.all([suspend(user.id), suspend(invited.id)]);
  const refusal = { status: 403, body: { message: 'This account has been suspended.' } };
  expect((await logIn(user.email, 'not-the-password')).status).toBe(401);
  expect(await logIn(user.email, PASSWORD)).toMatchObject(refusal);
  expect(await accept(invited.token)).toMatchObject(refusal);
});

test('an invitation lasts a week', async () => {
  const { token } = await invite(server, 'Late');
  server.advance(7 * DAY);
  expect((await accept(token)).status).toBe(410);
});
