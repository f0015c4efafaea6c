import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIsCurrent } from './building/build-stamp.mjs';
import { installPackages } from './install-packages.mjs';
import { buildDir } from './paths.mjs';
import { fail, run, stopWithParent } from './run.mjs';

stopWithParent();

const entry = join(buildDir, process.argv.includes('--demo') ? 'server/demo.js' : 'server/main.js');

// A server may be running from the build, so only a start replaces it.
const starting = ['start', '--demo'].includes(process.argv[2] ?? 'start');
const mustBuild = starting ? !buildIsCurrent() : !existsSync(entry);
await installPackages({ tools: mustBuild });
if (mustBuild) {
  console.log('Building…');
  if (!(await run(process.execPath, ['scripts/build.mjs', '--quiet']))) fail('The build failed.');
}

// In this very process, so that signals reach the server and no child can outlive it.
process.setSourceMapsEnabled(true);
await import(pathToFileURL(entry).href);
