import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from '@playwright/test';
import { threadPath } from '../../../web/domain/chat/thread-path';
import { button, field } from '../../support/steps';
import { atMost, interleaved } from '../figure';
import { serveBare } from './bare';
import { openMarket } from './market';
import { openApp, PHONE } from './profile';
import type { Scope } from './scope';
import { sampleMessage, seed } from './seed';

const TASKS = 10_000;
const MESSAGES = 200;
const TYPED = 'Would Tuesday morning suit you? I can be there by nine.';
const KEY_MS = 120;
/** Long enough for whatever was put off until a pause. */
const AFTER_MS = 1200;

type Device = Awaited<ReturnType<typeof openApp>>;

/** All that the page's thread does for a key: its events, layout, painting, and saving the draft. */
async function busyMsPerKey({ page, devtools }: Device, box: Locator) {
  const busyMs = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value * 1000;
  await box.fill('Hello. ');
  await sleep(AFTER_MS);
  const before = await busyMs();
  for (const key of TYPED) await Promise.all([page.keyboard.press(key), sleep(KEY_MS)]);
  await sleep(AFTER_MS);
  const spent = (await busyMs()) - before;
  if ((await box.inputValue()) !== `Hello. ${TYPED}`) throw new Error('Keys were lost.');
  await box.blur();
  return spent / TYPED.length;
}

export async function typing(scope: Scope, rounds: number) {
  const { url, writer, creator, reader, taskViews } = await openMarket(scope, TASKS);
  const [task] = await taskViews();
  const message = (n: number) => ({ actorId: reader.id, input: sampleMessage(creator.id, task.id, n) });
  await seed(
    writer,
    'message.send',
    Array.from({ length: MESSAGES }, (_, n) => message(n)),
  );
  const app = await openApp(scope, url, reader, PHONE);
  await app.install(TASKS);
  const bare = await openApp(
    scope,
    (await serveBare(scope, 'in-page/bare-text-area.ts')).url,
    undefined,
    PHONE,
  );
  await bare.page.goto('/');
  const { page } = app;

  async function measure(where: string, label: string) {
    const sides = [
      () => busyMsPerKey(app, field(page, label)),
      () => busyMsPerKey(bare, bare.page.getByRole('textbox')),
    ] as const;
    for (const { devtools, slowDown } of [app, bare])
      await devtools.send('Performance.enable').then(slowDown);
    const { ratio, detail } = await interleaved(rounds, 'ms a key', ...sides);
    return atMost(`Typing in ${where}, × a bare text area`, ratio, 1.5, detail);
  }

  await page.goto(threadPath(creator.id, task.id));
  const thread = await measure('a thread', 'Message');
  await page.goto('/post-task');
  const form = await measure('Post a Task', 'Description');
  await page.goto(`/task/${task.id}`);
  // A mouse that rested on the page would be hit-tested after each key. A phone has none, and nor has the bare page.
  await button(page, 'Place a Bid').press('Enter');
  return [thread, form, await measure('the bid dialog', 'Message (optional)')];
}
