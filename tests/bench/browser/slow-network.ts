import { nanoid } from 'nanoid';
import { atMost, interleaved, median } from '../figure';
import { openMarket, proxyTo } from './market';
import { startPeer } from './peer';
import { openScript, openStore } from './profile';
import type { Scope } from './scope';
import { sampleTasks } from './seed';

const ONE_WAY_MS = 150;

async function timeWrites([from, to]: Awaited<ReturnType<typeof openScript>>[], task: object, count = 3) {
  const times: number[] = [];
  while (times.length < count) {
    const id = nanoid();
    const [arrivedAt, sentAt] = await Promise.all([to.call('arrival', id), from.call('send', id, task)]);
    times.push(arrivedAt - sentAt);
  }
  return median(times);
}

export async function deviceToDevice(scope: Scope, rounds: number) {
  const market = await openMarket(scope, 100);
  const views = await market.taskViews();
  const peer = await startPeer(scope, views);
  const [toUs, toPeer] = [await proxyTo(scope, market), await proxyTo(scope, peer)];
  const [ours, theirs] = [[], []];
  for (const user of [market.creator, market.reader]) {
    ours.push(await openStore(scope, toUs.url, user));
    theirs.push(await openScript(scope, toPeer.url, peer.script));
  }
  for (const { call } of [...ours, ...theirs]) {
    await call('firstSync');
    await call('subscribe');
  }
  const [input] = sampleTasks(1);
  // A first write is slow on both sides, while code is compiled and statements are prepared.
  await timeWrites(ours, input, 10);
  await timeWrites(theirs, views[0], 10);
  toUs.latencyMs = toPeer.latencyMs = ONE_WAY_MS;
  const { ratio, detail } = await interleaved(
    rounds,
    'ms',
    () => timeWrites(ours, input),
    () => timeWrites(theirs, views[0]),
  );
  return [atMost('A write from one device to another at 300 ms, × RxDB', ratio, 1.1, detail)];
}

export async function drain(scope: Scope, rounds: number) {
  const market = await openMarket(scope, 100);
  const proxy = await proxyTo(scope, market);
  const { call } = await openStore(scope, proxy.url, market.creator);
  await call('firstSync');
  proxy.latencyMs = ONE_WAY_MS;
  const { ratio, detail } = await interleaved(
    rounds,
    'ms',
    async () => {
      await call('disconnect');
      await call('queue', sampleTasks(500));
      return call('timeDrain');
    },
    async () => Math.min(...(await call('timeRoundTrips', 2))),
  );
  return [atMost('Draining 500 mutations at 300 ms, in round trips', ratio, 20, detail)];
}
