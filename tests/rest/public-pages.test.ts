import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { reportIdFor } from '../../shared/domain/trust/report';
import { MINUTE } from '../../shared/values/time/time';
import { keepRecent } from '../../sync-server/modules/public-pages/recent';
import { PUBLIC_LIMITS } from '../../sync-server/modules/public-pages/serve-pages';
import { signUpAdmin } from '../support/admin';
import { ApiClient, PASSWORD, signUp } from '../support/api-client';
import { photo } from '../support/images';
import { assist } from '../support/team';
import { serverForFile, TestServer } from '../support/test-server';

const server = serverForFile();
/** Visitors read from another process than the one that members write to. */
const second = new TestServer();
let admin: ApiClient;
let picture: Buffer;

beforeAll(async () => {
  await second.start(server.database);
  [admin, picture] = [await signUpAdmin(server), await photo({ width: 60, height: 40 })];
});
afterAll(() => second.stop());

const visit = (path: string, headers = {}) => fetch(second.url + path, { headers });
const read = async (path: string, headers = {}) => (await visit(path, headers)).text();
const nearby = (location: string) =>
  new ApiClient(second.url).request('GET', `/api/nearby?${new URLSearchParams({ location })}`);

async function shared(fields = {}) {
  const cora = await signUp(server.url, 'Cora');
  const { id: photoId, uploadURL } = await cora.ok('POST', '/api/objects/upload');
  await fetch(uploadURL, { method: 'PUT', body: picture });
  const { id } = await cora.postTask({ imageURLs: [uploadURL], ...fields });
  const share = async () => new URL((await cora.ok('POST', `/api/tasks/${id}/share`)).url).pathname;
  const path = await share();
  return { cora, id, share, path, photoPath: `${path}/photos/${photoId}` };
}

test('a page shows the terms as text, in both languages, with its tags', async () => {
  const title = '"><b>Mow</b> </script> $& 👍';
  const { cora, id, path, photoPath, share } = await shared({
    title,
    description: '</script><!-- At 12 elm st. Call 512-555-0132.',
    streetAddress: '12 Elm Street',
  });
  await server.sql(`update task set description = description || U&'\\2028' where id = '${id}'`);
  expect(await share()).toBe(path);

  const response = await visit(path);
  const page = await response.text();
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
  expect(response.headers.has('set-cookie')).toBe(false);
  const [, json] = /<script type="application\/ld\+json">([^<\u2028]*)<\/script>/.exec(page);
  expect(JSON.parse(json)).toMatchObject({
    name: title,
    description: '</script><!-- At […]. Call […].\u2028',
  });
  expect(page.replace(json, '').match(/<\/?script|<b>|<!--/g)).toEqual(['<script', '</script']);
  expect(page).not.toMatch(/elm st|555-0132|Sample/i);
  for (const part of [
    'Posted by Cora',
    '/assets/index.css',
    `<link rel="canonical" href="${second.url}${path}"`,
    `hreflang="es" href="${second.url}${path}?lang=es"`,
    `property="og:image" content="${second.url}${photoPath}"`,
  ])
    expect(page).toContain(part);
  for (const spanish of [await read(`${path}?lang=es`), await read(path, { 'accept-language': 'es-MX' })])
    expect(spanish).toMatch(/<html lang="es">[^]*Publicada por Cora/);

  // fetch would add `no-cache` to a conditional request.
  const held = { 'if-none-match': response.headers.get('etag'), 'cache-control': 'max-age=0' };
  expect((await visit(path, held)).status).toBe(304);
  await cora.ok('DELETE', `/api/tasks/${id}`);
  expect(await read(path, held)).toMatch(/noindex[^]*takes no more bids/);
  expect(await read(path)).not.toContain('Place a Bid');
  expect(await read('/sitemap.xml')).not.toContain(path);

  expect(await (await cora.fetch(path)).text()).toContain('id="root"');
  expect(await (await cora.fetch(`${path}?public=1`)).text()).toContain('Posted by Cora');
  for (const wrong of [`/t/${id}`, `${path}x`, '/t/%00', '/t/%E0', `${path}/photos/other`, '/terms'])
    expect((await visit(wrong)).status, wrong).toBe(404);
  expect(await read('/robots.txt')).toContain(`Sitemap: ${second.url}/sitemap.xml`);
});

test.each([
  ['unshared', ({ cora, id }) => cora.ok('DELETE', `/api/tasks/${id}/share`)],
  ['suspended', ({ cora }) => admin.ok('POST', `/api/admin/users/${cora.id}/suspend`, { reason: 'Spam' })],
  ['deleted', ({ cora }) => cora.ok('POST', '/api/account/delete', { password: PASSWORD })],
  [
    'taken down',
    async ({ id }) => {
      const reporter = await signUp(server.url, 'Rex');
      await reporter.ok('POST', '/api/reports', { kind: 'task', targetId: id, reason: 'Spam or scam' });
      await admin.ok('POST', `/api/admin/reports/${reportIdFor(reporter.id, 'task', id)}/take-down`, {});
    },
  ],
])('%s, it is gone at once from another process, with its photos', async (_, end) => {
  const made = await shared({ location: 'Fargo, ND' });
  const traces = async () => [
    ...(await Promise.all(
      [made.path, made.photoPath, `${made.photoPath}/thumbnail`].map(
        async (path) => (await visit(path)).status,
      ),
    )),
    (await read('/sitemap.xml')).includes(made.path),
    JSON.stringify((await nearby('Fargo')).body).includes(made.path),
  ];
  expect(await traces()).toEqual([200, 200, 200, true, true]);
  await end(made);
  expect(await traces()).toEqual([404, 404, 404, false, false]);
});

test('only the creator shares, only an open public task, and never at an old address', async () => {
  const { cora, id, path, share } = await shared();
  const { client: assistant } = await assist(cora, await signUp(server.url, 'Abe'));
  const status = async (who, method, taskId = id) =>
    (await who.request(method, `/api/tasks/${taskId}/share`)).status;
  for (const method of ['POST', 'DELETE'])
    expect([await status(admin, method), await status(assistant, method)]).toEqual([404, 403]);
  await cora.ok('DELETE', `/api/tasks/${id}/share`);
  expect(await share()).not.toBe(path);
  expect((await visit(path)).status).toBe(404);
  expect(await status(cora, 'POST', (await cora.postTask({ invitedDoerId: admin.id })).id)).toBe(409);
  await cora.ok('DELETE', `/api/tasks/${id}`);
  expect([await status(cora, 'POST'), await status(cora, 'DELETE')]).toEqual([409, 200]);
});

test('nearby counts public doers and open public tasks within 25 miles', async () => {
  const at = (location, profile = {}) => signUp(server.url, 'Ida', { location, ...profile });
  const [cora, dan] = [await at('Boise, ID', { userType: 'creator' }), await at('Meridian, ID')];
  await at('Twin Falls, ID');
  for (const profilePrivacy of ['limited', 'private']) await at('Boise, ID', { profilePrivacy });
  for (const fields of [
    {},
    { invitedDoerId: dan.id },
    { location: 'Twin Falls, ID' },
    { location: 'Remote' },
  ])
    await cora.postTask({ location: 'Nampa, ID', ...fields });
  for (const typed of ['Boise, ID', ' boise idaho ', '83702'])
    expect((await nearby(typed)).body).toEqual({
      location: 'Boise, ID',
      miles: 25,
      doers: 1,
      tasks: 1,
      pages: [],
    });
  for (const [typed, cause] of [
    ['', /Enter a town/],
    ['Xyzzy', /could not find/],
    ['Springfield', /Springfield, \w\w; Springfield/],
  ])
    expect(await nearby(typed)).toMatchObject({
      status: 400,
      body: { fields: { location: expect.stringMatching(cause) } },
    });
});

test('a crowd shares its reads, and an address over its limit is asked to wait', async () => {
  const { path } = await shared();
  second.advance(MINUTE - (second.services.clock() % MINUTE));
  const queries = vi.spyOn(second.services.database.pool, 'query');
  const crowd = await Promise.all(Array.from({ length: PUBLIC_LIMITS.pages + 1 }, () => visit(path)));
  const reads = queries.mock.calls.filter((call) => JSON.stringify(call).includes('task_share')).length;
  queries.mockRestore();
  expect(reads).toBeGreaterThan(0);
  expect(reads).toBeLessThan(PUBLIC_LIMITS.pages / 3);
  const refused = crowd.filter(({ status }) => status !== 200);
  expect(refused.map(({ status, headers }) => [status, headers.has('retry-after')])).toEqual([[429, true]]);
  expect(await refused[0].text()).toContain('This page is busy');
});

test('the cache drops what was asked for longest ago, and keeps no failure', async () => {
  const kept = keepRecent<string>(4, ({ length }) => length);
  const made = [];
  for (const key of ['aa', 'bb', 'aa', 'cc', 'aa', 'bb']) await kept(key, async () => (made.push(key), key));
  expect(made).toEqual(['aa', 'bb', 'cc', 'bb']);
  await expect(kept('x', () => Promise.reject(new Error('Away')))).rejects.toThrow('Away');
  expect(await kept('x', async () => 'x')).toBe('x');
});
