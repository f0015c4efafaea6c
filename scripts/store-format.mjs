import { installPackages } from './install-packages.mjs';
import { fail, run, stopWithParent } from './run.mjs';

const [name = '', ...rest] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(name) || rest.length) fail('Name one format, as in: npm run format:store -- 0.3.0');

stopWithParent();
await installPackages({ tools: true });
const stored = await run('npx', ['vitest', 'run', '--config', 'tests/upgrades/vitest.config.ts'], {
  FORMAT_NAME: name,
  NODE_ENV: undefined,
});
process.exitCode = stored ? 0 : 1;
