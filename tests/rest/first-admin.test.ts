import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { admin } from '../../sync-server/app/admin-command';
import { inviteFirstAdmin } from '../../sync-server/modules/sign-in/admins';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { tokenIn } from '../support/invited';
import { TestServer } from '../support/test-server';

let server: TestServer;
beforeEach(async () => void (server = await new TestServer().start()));
afterEach(() => server.destroy());

const visitor = () => new ApiClient(server.url);
const account = (email) => ({
  email,
  firstName: 'Admin',
  lastName: 'Sample',
  password: PASSWORD,
  confirmPassword: PASSWORD,
});
const use = (client, token, fields = {}) =>
  client.request('POST', '/api/auth/first-admin', { token, ...fields });
const audit = () => server.sql('select admin_id, action, person_id from audit_entry order by created_at');
const granted = (id) => ({ admin_id: null, action: 'grant-admin', person_id: id });
const leave = (client) => client.request('POST', '/api/account/delete', { password: PASSWORD });

async function command(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    await admin(
      {
        DATABASE_URL: server.database.url,
        DATA_DIR: server.database.dataDir,
        PUBLIC_URL: 'https://jobs.example.com',
      },
      args,
    );
    return log.mock.lastCall[0];
  } finally {
    log.mockRestore();
  }
}

test('of two links used at once, one makes an admin, who cannot leave others without one', async () => {
  const users = await Promise.all([signUp(server.url, 'One'), signUp(server.url, 'Two')]);
  const tokens = [
    tokenIn(await inviteFirstAdmin(server.services)),
    tokenIn(await inviteFirstAdmin(server.services)),
  ];
  expect((await use(users[0], 'made-up')).status).toBe(410);
  expect((await use(visitor(), tokens[0], account(users[0].email))).status).toBe(409);
  await visitor().ok('GET', `/api/auth/first-admin?token=${tokens[0]}`);

  const answers = await Promise.all(users.map((user, at) => use(user, tokens[at])));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
  const [winner, loser] = answers[0].body.isAdmin ? users : users.toReversed();
  expect(await audit()).toEqual([granted(winner.id)]);
  expect(await inviteFirstAdmin(server.services)).toBeNull();

  expect(await leave(winner)).toMatchObject({ status: 409, body: { code: 'last-admin' } });
  expect((await leave(loser)).status).toBe(200);
  expect((await leave(winner)).status).toBe(200);
  for (const token of tokens)
    expect((await use(visitor(), token, account('late@example.com'))).status).toBe(410);
});

test('the command promotes an account, or prints a link that works beside other admins', async () => {
  const user = await signUp(server.url, 'Known');
  await expect(command('not an address')).rejects.toThrow(/Give one email address/);
  expect(await command(user.email.toUpperCase())).toMatch(/^Known Sample .* is now an admin/);
  expect(await command(user.email)).toMatch(/already an admin/);
  expect((await user.ok('GET', '/api/auth/user')).isAdmin).toBe(true);

  const token = tokenIn(
    /https:\/\/jobs\.example\.com\/first-admin\S+/.exec(await command('new@example.com'))[0],
  );
  const { body } = await use(visitor(), token, account('new@example.com'));
  expect(body.isAdmin).toBe(true);
  expect((await use(visitor(), token, account('again@example.com'))).status).toBe(410);
  expect(await audit()).toEqual([granted(user.id), granted(body.id)]);
});
