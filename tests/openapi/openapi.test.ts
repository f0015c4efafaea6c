import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MUTATIONS } from '../../shared/registry/mutations';
import { ROUTES } from '../../sync-server/app/modules';
import { ApiClient, signUp } from '../support/api-client';
import { serverForFile } from '../support/test-server';

const server = serverForFile();
let task;

beforeAll(async () => {
  task = await (await signUp(server.url, 'Cara')).postTask();
});

test('no two routes have one address', () => {
  expect(new Set(ROUTES.map(({ method, path }) => `${method} ${path}`)).size).toBe(ROUTES.length);
});

test.each(ROUTES.filter(({ access }) => access.cookie !== 'none'))(
  '$method $path needs a session',
  async ({ method, path }) => {
    expect((await new ApiClient(server.url).request(method, path.replace(/:\w+/g, 'any'))).status).toBe(401);
  },
);

test.each([
  ['a field that is not listed', 200, () => ({ ...task, secret: 1 }), /secret/],
  [
    'one that is not listed, further in',
    200,
    () => ({ ...task, creator: { ...task.creator, email: 'a' } }),
    /email/,
  ],
  ['a missing field', 200, () => ({ ...task, title: undefined }), /at title/],
  ['money as a number', 200, () => ({ ...task, budget: 200 }), /at budget/],
  ['a time that is none', 200, () => ({ ...task, createdAt: 'today' }), /at createdAt/],
  ['a status that is not listed', 201, () => task, /no such answer/],
  ['an error with no code', 404, () => ({ message: 'Gone' }), /at code/],
  ['an error that tells more', 500, () => ({ message: 'Oh', code: 'oh', stack: '' }), /stack/],
])('the test client fails on %s', async (_, status, body, problem) => {
  const fake = createServer((_, response) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body())),
  );
  const printed = vi.spyOn(console, 'error').mockImplementation(() => null);
  onTestFinished(() => {
    printed.mockRestore();
    fake.close().closeAllConnections();
  });
  await once(fake.listen(0, '127.0.0.1'), 'listening');
  const client = new ApiClient(`http://127.0.0.1:${fake.address().port}`);
  await expect(client.request('GET', `/api/tasks/${task.id}`)).rejects.toThrow(problem);
});

test('every mutation has a route', () => {
  const withinLargerRoutes = [
    'bid.edit',
    'notification.read',
    'profile.edit',
    'property.import',
    'report.submit',
  ];
  // Other versions arise only between the app's outboxes.
  const forTheAppAlone = ['edit.dismiss'];
  const routed = [...ROUTES.map(({ mutation }) => mutation), ...withinLargerRoutes, ...forTheAppAlone];
  expect(Object.keys(MUTATIONS).filter((name) => !routed.includes(name))).toEqual([]);
});
