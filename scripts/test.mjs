import { installPackages } from './install-packages.mjs';
import { run, stopWithParent } from './run.mjs';

stopWithParent();
await installPackages({ tools: true });

/** @type {string[]} */
const failed = [];

/**
 * A failure does not stop the later steps, so that one run shows everything that is wrong.
 * @param {string} script
 */
async function step(script) {
  // An inherited NODE_ENV=production would give the tests libraries without their checks.
  const passed = await run('npm', ['run', script], { NODE_ENV: undefined });
  if (!passed) failed.push(script);
  return passed;
}

await step('test:setup');
// Each of these uses one core, and ESLint takes as long as the rest together.
await Promise.all([
  step('lint'),
  step('typecheck')
    .then(() => step('lint:format'))
    .then(() => step('lint:imports')),
]);
await step('test:unit');
if (await step('build')) await step('test:journeys');
else failed.push('test:journeys (not run without a build)');

console.log(failed.length === 0 ? '\nEvery step passed.' : `\nFailed: ${failed.join(', ')}`);
process.exitCode = failed.length === 0 ? 0 : 1;
