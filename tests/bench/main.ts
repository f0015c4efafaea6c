import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import startTestCluster from '../support/cluster-setup';
import { BROWSER_BENCHMARKS } from './browser/list';
import type { Figure } from './figure';
import { SERVER_BENCHMARKS } from './server/list';

const { values: options } = parseArgs({
  options: { out: { type: 'string' }, only: { type: 'string' }, rounds: { type: 'string', default: '5' } },
});
const all = { ...BROWSER_BENCHMARKS, ...SERVER_BENCHMARKS };
const chosen = options.only?.split(',') ?? Object.keys(all);
if (chosen.some((name) => !(name in all)))
  throw new Error(`--only takes any of: ${Object.keys(all).join(', ')}`);

const stopCluster = await startTestCluster({ durable: true });
const figures: Figure[] = [];
try {
  for (const name of chosen) {
    const started = Date.now();
    // One that breaks fails the run, and the others still report.
    const found = await all[name](Number(options.rounds)).catch((error) => {
      console.error(`${name} could not be measured:`, error);
      process.exitCode = 1;
      return [];
    });
    for (const { name, value, target, met, detail } of found)
      console.log(`${met ? 'met   ' : 'MISSED'} ${name}: ${value} (target ${target}) ${detail}`);
    console.log(`       ${name} took ${Math.round((Date.now() - started) / 1000)} s`);
    figures.push(...found);
  }
} finally {
  await stopCluster();
}
if (options.out) {
  const rows = figures.map(({ name, value, target, met }) => ({ name, value, target, met }));
  await writeFile(options.out, `${JSON.stringify(rows, null, 2)}\n`);
}
process.exit();
