import { nanoid } from 'nanoid';
import { expect, onTestFinished, test, vi } from 'vitest';
import { announceUntold, watchChangedIds } from './dexie-internals';
import { Replica } from './replica';

test.each([
  ['the download’s last page', (write) => write('last', 'now')],
  ['the end of the page', announceUntold],
  ['a second', () => vi.advanceTimersByTime(1000)],
])('screens hear of a download’s pages after %s, and of other work at once', async (_, next) => {
  const replica = new Replica({ installationId: 'here', userId: 'me' }, nanoid());
  await replica.open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const heard = [];
  onTestFinished(watchChangedIds(replica, 'drafts', (ids) => heard.push(...ids)));
  const write = (key, shown) =>
    replica.write(({ drafts }) => drafts.put({ key, value: '', savedAt: 0 }), shown);

  await write('first', 'soon');
  await write('second', 'soon');
  await write('own');
  expect(heard).toEqual(['own']);
  await next(write);
  expect(heard).toEqual(expect.arrayContaining(['first', 'second']));
});
