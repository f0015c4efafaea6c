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
 * @param {string} script
 * @param {NodeJS.ProcessEnv} [env]
 */
async function step(script, env) {
  const start = performance.now();
  // An inherited NODE_ENV=production would give the tests libraries without their checks.
  const passed = await run('npm', ['run', script], { NODE_ENV: undefined, ...env });
  if (!passed) failed.push(script);
  times.push([script, secondsSince(start)]);
  return passed;
}

const building = step('build');

async function checkSources() {
  await building;
  for (const script of ['typecheck', 'lint', 'lint:types', 'lint:format', 'lint:imports', 'lint:unused'])
    // On several threads, the type checkers each work the same types out.
    await step(script, { GOMAXPROCS: '1' });
}

async function runTests() {
  await step('test:setup');
  await step('test:unit');
  if (await building) await step('test:journeys');
  else failed.push('test:journeys (not run without a build)');
}

// The build and the checks use one core, and fill the time that the tests spend installing and waiting.
await Promise.all([checkSources(), runTests()]);

console.log('\nThe build and the checks run beside the tests, so the steps add up to more than the whole.');
for (const [name, seconds] of [...times, ['in all', secondsSince(0)]])
  console.log(`${String(seconds).padStart(5)} s  ${name}`);
console.log(failed.length === 0 ? '\nEvery step passed.' : `\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
