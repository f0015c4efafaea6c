import { MESSAGES_ON_DEVICE } from '../../../shared/domain/chat/message';
import { threadPath } from '../../../web/domain/chat/thread-path';
import { atMost, brief, interleaved } from '../figure';
import { openMarket } from './market';
import { openApp, PHONE } from './profile';
import type { Scope } from './scope';
import { sampleMessage, sampleTasks, seed } from './seed';

const TYPED = 'Would Tuesday morning suit you? I can be there by nine.';

/** A user with this history, beside 100 tasks of someone else's. Every message is recent enough to be on the device. */
async function userWith(scope: Scope, taskCount: number, messageCount: number) {
  const { url, writer, creator: other, reader: user } = await openMarket(scope, 100);
  const tasks = sampleTasks(taskCount);
  await seed(
    writer,
    'task.post',
    tasks.map((input) => ({ actorId: user.id, input })),
  );
  const messages = Array.from({ length: messageCount }, (_, n) => {
    const [from, to] = n % 2 ? [user, other] : [other, user];
    return {
      actorId: from.id,
      input: sampleMessage(to.id, tasks[Math.floor(n / MESSAGES_ON_DEVICE)].taskId, n),
    };
  });
  await seed(writer, 'message.send', messages);

  const { page, call, install, listed, slowDown } = await openApp(scope, url, user, PHONE);
  // The user's own feed comes first, so the last of the other's tasks ends the sync.
  await install(100 + taskCount);
  async function open() {
    await page.goto('/browse', { waitUntil: 'commit' });
    const ms = await call('shownAt', 1);
    await listed(100 + taskCount);
    return ms;
  }
  async function type() {
    const box = page.getByRole('textbox', { name: 'Message', exact: true });
    if (!page.url().includes('/messages')) await page.goto(threadPath(other.id, tasks[0]?.taskId));
    await box.fill('');
    const started = performance.now();
    await page.keyboard.type(TYPED);
    return (performance.now() - started) / TYPED.length;
  }
  await open();
  await open();
  await slowDown();
  return { open, type };
}

export async function heavyUser(scope: Scope, rounds: number) {
  const [heavy, fresh] = [await userWith(scope, 2000, 50_000), await userWith(scope, 0, 0)];
  const opening = await interleaved(rounds, 'ms', heavy.open, fresh.open);
  for (const user of [heavy, fresh]) await user.type();
  const typing = await interleaved(rounds, 'ms a key', heavy.type, fresh.type);
  return [
    atMost('Opening with 2,000 tasks and 50,000 messages, × a new user', opening.ratio, 1.25, opening.detail),
    atMost('Typing with 2,000 tasks and 50,000 messages, × a new user', typing.ratio, 1.25, typing.detail),
  ];
}

export async function memory(scope: Scope) {
  const { url, writer, reader, taskViews } = await openMarket(scope, 100);
  const ids = (await taskViews()).map(({ id }) => id);
  const { call, devtools, install } = await openApp(scope, url, reader);
  await install(ids.length);

  let edition = 0;
  const retitle = (some: string[]) =>
    writer.transact([{ writes: some.map((id) => ({ kind: 'task', id })) }], (batch) => {
      const tasks = some.map((id) => ({ ...batch.rows.get('tasks', id), title: `Edition ${edition}` }));
      batch.apply({ changes: { tasks } });
    });
  async function heapAfter(changes: number) {
    for (let made = 0; made < changes; made += ids.length) {
      edition++;
      for (let from = 0; from < ids.length; from += 20) await retitle(ids.slice(from, from + 20));
      // The feed keeps only a row's latest state, so a page that fell behind would be spared some changes.
      await call('titled', `Edition ${edition}`);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize = 0 } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + embedderHeapUsedSize) / 1e6;
  }
  const [before, after] = [await heapAfter(3000), await heapAfter(10_000)];
  const detail = `${brief(after)} against ${brief(before)} MB`;
  return [atMost('Memory after 10,000 streamed changes, × before', after / before, 1.1, detail)];
}
