import { beforeEach, expect, test } from 'vitest';
import { signUp } from '../support/api-client';
import { serverForFile, WITHOUT_JOBS } from '../support/test-server';

const server = serverForFile(WITHOUT_JOBS);
let cora, dev, sam;

beforeEach(async () => {
  [cora, dev, sam] = await Promise.all(['Cora', 'Dev', 'Sam'].map((name) => signUp(server.url, name)));
});

const send = (from, body) => from.ok('POST', '/api/messages', { content: 'Hello', ...body });

test('a pair has one thread for each task, whoever writes first and whatever id they invent', async () => {
  const task = await cora.postTask();
  const [one, other] = await Promise.all([
    send(dev, {
      conversationId: `${dev.id}-${cora.id}-1`,
      receiverId: cora.id,
      taskId: task.id,
      senderId: sam.id,
    }),
    send(cora, { conversationId: 'new-one', receiverId: dev.id, taskId: task.id }),
  ]);
  expect(one).toMatchObject({ conversationId: other.conversationId, senderId: dev.id });
  expect((await send(dev, { conversationId: one.conversationId, content: 'Last' })).taskId).toBe(task.id);
  expect((await send(dev, { receiverId: cora.id })).conversationId).not.toBe(one.conversationId);

  const threads = await cora.ok('GET', `/api/conversations/${cora.id}`);
  expect(threads.find((thread) => thread.task)).toMatchObject({
    otherUser: { id: dev.id, fullName: 'Dev Sample' },
    task: { id: task.id, title: task.title },
    lastMessage: { content: 'Last' },
    unreadCount: 2,
  });
  expect((await cora.ok('POST', `/api/conversations/${one.conversationId}/read`)).unreadCount).toBe(0);
});

test('only its members can read or list a thread', async () => {
  const { conversationId } = await send(dev, { receiverId: cora.id });
  expect(await cora.ok('GET', `/api/messages/${conversationId}`)).toHaveLength(1);
  expect((await sam.request('GET', `/api/messages/${conversationId}`)).status).toBe(404);
  expect((await sam.request('POST', `/api/conversations/${conversationId}/read`)).status).toBe(404);
  expect((await sam.request('GET', `/api/conversations/${cora.id}`)).status).toBe(403);
  expect((await sam.request('POST', '/api/messages', { conversationId, content: 'Me too' })).status).toBe(
    400,
  );
});

test('text arrives as it was written, oldest first, and the next page is older', async () => {
  const texts = ['Listo 👍🏽 Zoë', 'שלום עולם', "<b>100%</b> a_b'; --\nsecond line"];
  let conversationId;
  for (const content of texts) ({ conversationId } = await send(dev, { receiverId: cora.id, content }));
  const latest = await cora.request('GET', `/api/messages/${conversationId}?limit=2`);
  const older = await cora.ok('GET', /<(.*)>/.exec(latest.headers.get('link'))[1]);
  expect([...older, ...latest.body].map(({ content }) => content)).toEqual(texts);
});

test.each([
  [() => ({ receiverId: cora.id, content: ' \n ' }), 400],
  [() => ({ receiverId: cora.id, content: 'x'.repeat(5001) }), 400],
  [() => ({ receiverId: dev.id, content: 'Hello' }), 400],
  [() => ({ receiverId: 'nobody', content: 'Hello' }), 404],
  [() => ({ receiverId: cora.id, taskId: 'nothing', content: 'Hello' }), 404],
])('a bad message is refused (%#)', async (body, status) => {
  expect(await dev.request('POST', '/api/messages', body())).toMatchObject({
    status,
    body: { message: expect.any(String) },
  });
});

test('another user is shown by name, without their email', async () => {
  const shown = await dev.ok('GET', `/api/users/${cora.id}`);
  expect(shown.fullName).toBe('Cora Sample');
  expect(JSON.stringify(shown)).not.toContain(cora.email);
});
