import { cpus } from 'node:os';
import { installPackages } from './install-packages.mjs';
import { run, stopWithParent } from './run.mjs';

stopWithParent();
await installPackages({ tools: true });

/** @type {string[]} */
const failed = [];

/** @type {[step: string, seconds: number][]} */
const times = [];

/** @param {number} start */
const secondsSince = (start) => Math.round((performance.now() - start) / 1000);

/**
 * A failure does not stop the later steps, so that one run shows everything that is wrong.
 * @param {string} script With its arguments, if it has any.
 * @param {{ spare?: boolean }} [options]
 */
async function step(script, { spare = false } = {}) {
  const start = performance.now();
  // An inherited NODE_ENV=production would give the tests libraries without their checks.
  // On several threads, the type checkers each work the same types out.
  const env = { NODE_ENV: undefined, ...(spare && { GOMAXPROCS: '1' }) };
  const passed = await run('npm', ['run', ...script.split(' ')], env, { spare });
  if (!passed) failed.push(script);
  times.push([script, secondsSince(start)]);
  return passed;
}

const idleSeconds = () => cpus().reduce((sum, { times }) => sum + times.idle / 1000, 0) / cpus().length;
const idleBefore = idleSeconds();

const building = step('build');

/** @param {string[]} scripts */
async function checkSources(scripts) {
  await building;
  for (const script of scripts) await step(script, { spare: true });
}

// The checks wait for nothing, so they take the moments in which every test is waiting.
const checking = Promise.all([
  checkSources(['typecheck', 'lint:types', 'lint:format', 'lint:imports', 'lint:unused']),
  checkSources(['lint']),
]);

await step('test:setup postgresql');
const unitTesting = step('test:unit');
await step('test:setup browser');
// Once the checks have ended, the journeys take those moments. Vitest's last files mostly wait.
await Promise.race([unitTesting, checking]);
if (await building) await step('test:journeys');
else failed.push('test:journeys (not run without a build)');
await Promise.all([unitTesting, checking]);

console.log('\nThe steps overlap, so they add up to more than the whole.');
times.push(
  ['in all', secondsSince(0)],
  ['of it idle, for each core', Math.round(idleSeconds() - idleBefore)],
);
for (const [name, seconds] of times) console.log(`${String(seconds).padStart(5)} s  ${name}`);
console.log(failed.length === 0 ? '\nEvery step passed.' : `\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
