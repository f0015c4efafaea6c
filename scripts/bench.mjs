import { buildIsCurrent } from './building/build-stamp.mjs';
import { installPackages } from './install-packages.mjs';
import { fail, run, stopWithParent } from './run.mjs';

stopWithParent();
await installPackages({ tools: true });
if (!(await run('npm', ['run', '--silent', 'test:setup']))) fail('The browser could not be installed.');
if (!buildIsCurrent() && !(await run(process.execPath, ['scripts/build.mjs', '--quiet'])))
  fail('The build failed.');
const passed = await run(process.execPath, [
  '--import',
  'tsx',
  'tests/bench/main.ts',
  ...process.argv.slice(2),
]);
process.exitCode = passed ? 0 : 1;
