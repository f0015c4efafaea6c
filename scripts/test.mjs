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
 */
async function step(script) {
  const start = performance.now();
  // An inherited NODE_ENV=production would give the tests libraries without their checks.
  const passed = await run('npm', ['run', script], { NODE_ENV: undefined });
  if (!passed) failed.push(script);
  times.push([script, secondsSince(start)]);
  return passed;
}

async function checkSources() {
  for (const script of ['typecheck', 'lint', 'lint:types', 'lint:format', 'lint:imports', 'lint:unused'])
    await step(script);
}

async function runTests() {
  const [, built] = await Promise.all([step('test:setup'), step('build')]);
  await step('test:unit');
  if (built) await step('test:journeys');
  else failed.push('test:journeys (not run without a build)');
}

// The checks use one core, and fill the time that the tests spend installing and waiting.
await Promise.all([checkSources(), runTests()]);

console.log('\nThe checks run beside the tests, so the steps add up to more than the whole.');
for (const [name, seconds] of [...times, ['in all', secondsSince(0)]])
  console.log(`${String(seconds).padStart(5)} s  ${name}`);
console.log(failed.length === 0 ? '\nEvery step passed.' : `\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
