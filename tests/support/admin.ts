import pg from 'pg';
import { signUp, type ApiClient } from './api-client';
import { query } from './database';
import type { ServerProcess } from './server-process';
import type { TestServer } from './test-server';

type Server = TestServer | ServerProcess;

export async function makeAdmin(server: Server, user: ApiClient) {
  const url = 'database' in server ? server.database.url : server.env.DATABASE_URL;
  await query(url, `update profile set is_admin = true where id = ${pg.escapeLiteral(user.id)}`);
  // Any write publishes the profile again, which SQL alone does not.
  await user.ok('PUT', '/api/users/profile', { onboarded: true });
  return user;
}

export async function signUpAdmin(server: Server, firstName = 'Ada') {
  return makeAdmin(server, await signUp(server.url, firstName));
}
