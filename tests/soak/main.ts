// Dexie looks for IndexedDB when it is first imported.
import '../support/indexeddb';
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { Cluster } from './cluster';
import { MUTATIONS_PER_ROUND, Soak } from './soak';

function readFlags() {
  try {
    const { values } = parseArgs({ options: { seed: { type: 'string' }, count: { type: 'string' } } });
    const flags = { seed: Number(values.seed ?? randomInt(2 ** 30)), count: Number(values.count ?? 100_000) };
    if (Object.values(flags).every((flag) => Number.isSafeInteger(flag) && flag > 0)) return flags;
    console.error('The seed and the count must be whole numbers above 0.');
  } catch (error) {
    console.error(error.message);
  }
  console.error('Use: npm run soak -- [--seed N] [--count MUTATIONS]');
  process.exit(2);
}

const { seed, count } = readFlags();
let serverLog = '';
const cluster = new Cluster(
  (text) => (serverLog = (serverLog + text).slice(-8000)),
  count < MUTATIONS_PER_ROUND,
);
const soak = new Soak(cluster, seed);
const { landed, refused } = soak.ledger;
const listed = (counts: object) =>
  Object.entries(counts)
    .map(([name, n]) => `${name} ${n}`)
    .join(', ');
const progress = () =>
  `${landed.length + refused.length} mutations (${refused.length} refused) in ${Math.round(process.uptime())} s`;

async function end(code: number) {
  await cluster.stop();
  process.exit(code);
}

function fail(error: unknown) {
  // The other devices fail too as the servers stop.
  if (process.exitCode) return;
  process.exitCode = 1;
  console.error(`The end of the servers' log:\n${serverLog}\n`);
  console.error(error);
  console.error(`\nThe soak failed. To run it again: npm run soak -- --seed ${seed} --count ${count}`);
  void end(1);
}

process.on('uncaughtException', fail);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => fail(`Stopped by ${signal}.`));

try {
  console.log(`Seed ${seed}`);
  await cluster.start();
  const feeds = await soak.run(count, () => console.log(`Round ${soak.rounds}: ${progress()}`));
  console.log(`${feeds}
Faults: ${listed(cluster.proxy.injected)}
Kills: ${listed(cluster.kills)}
Frames streamed: ${soak.tally.frames}. Replicas searched for private rows during the work: ${soak.tally.looks}.
The soak passed: ${progress()}, with seed ${seed}.`);
  await end(0);
} catch (error) {
  fail(error);
}
