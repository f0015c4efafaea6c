import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './paths.mjs';
import { fail, run } from './run.mjs';

/** @typedef {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>} Packages */

/**
 * Installs unless the locked versions are there already.
 * @param {{ tools: boolean }} needs Running a finished build needs no development tools.
 */
export async function installPackages({ tools }) {
  const installed = readPackages('node_modules/.package-lock.json');
  const complete = Object.entries(readPackages('package-lock.json'))
    .filter(([path, { optional }]) => path !== '' && !optional)
    .filter(([, { dev, devOptional }]) => tools || !(dev || devOptional))
    .every(([path, { version }]) => installed[path]?.version === version);
  if (complete) return;

  console.log('Installing packages…');
  // `npm ci` empties node_modules first, which would pull it from under anything still running.
  const command = existsSync(join(projectRoot, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // Named, because NODE_ENV=production leaves out the build tools.
  const kinds = ['--include=optional', tools ? '--include=dev' : '--omit=dev'];
  // `npm install -g` of a git URL hands its settings down to this one.
  const flags = ['--global=false', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!(await run('npm', [...command, ...kinds, ...flags]))) {
    fail('The packages could not be installed.');
  }
}

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function readPackages(lockFile) {
  const path = join(projectRoot, lockFile);
  if (!existsSync(path)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}
