import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIsCurrent } from './build-stamp.mjs';
import { installPackages } from './install-packages.mjs';
import { buildDir } from './paths.mjs';
import { fail, run, stopWithParent } from './run.mjs';

stopWithParent();

const mustBuild = !buildIsCurrent();
await installPackages({ tools: mustBuild });
if (mustBuild) {
  console.log('Building…');
  if (!(await run(process.execPath, ['scripts/build.mjs', '--quiet']))) fail('The build failed.');
}

// In this very process, so that signals reach the server and no child can outlive it.
process.setSourceMapsEnabled(true);
const entry = process.argv.includes('--demo') ? 'server/demo.js' : 'server/main.js';
await import(pathToFileURL(join(buildDir, entry)).href);
