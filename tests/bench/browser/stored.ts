import { NO_FILTERS, SORTS } from '../../../shared/domain/search/tasks';
import { atMost, interleaved, percentile } from '../figure';
import { openMarket } from './market';
import { openStore } from './profile';
import type { Scope } from './scope';
import { sampleTasks } from './seed';

const FILTERS = [
  {},
  { search: 'r' },
  { search: 'roof paint' },
  { search: 'cafe' },
  { category: 'cleaning' },
  { budget: '200-500' },
  { miles: 25 },
  { location: 'Round Rock' },
];
const QUERIES = FILTERS.flatMap((filter) =>
  Object.keys(SORTS).map((sort) => ({ ...NO_FILTERS, ...filter, sort })),
);

/** What a device does by itself, with 10,000 tasks stored. */
export async function stored(scope: Scope, rounds: number) {
  const { url, reader } = await openMarket(scope, 10_000);
  const { call } = await openStore(scope, url, reader);
  await call('firstSync');
  await call('disconnect');
  const p95 = async (name: string, work: unknown) => percentile(await call(name, work), 0.95);

  const query = await interleaved(
    rounds,
    'ms',
    () => p95('timeQueries', QUERIES),
    () => p95('timeScans', 20),
  );
  await call('subscribe');
  for (const name of ['timeRawWrites', 'timeWrites']) await call(name, sampleTasks(20));
  const write = await interleaved(
    rounds,
    'ms',
    () => p95('timeWrites', sampleTasks(100)),
    () => p95('timeRawWrites', sampleTasks(100)),
  );
  return [
    atMost('Durable local write to its subscriber, p95, × raw IndexedDB', write.ratio, 2, write.detail),
    atMost('Filter, sort or search over 10,000, p95, × a Dexie scan', query.ratio, 0.1, query.detail),
  ];
}
