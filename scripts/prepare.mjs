import { lstatSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from './paths.mjs';
import { fail, run } from './run.mjs';

const { npm_package_resolved: source, npm_config_global: global, npm_config_prefix: prefix } = process.env;

async function build() {
  if (process.env.BUILD_DIR) fail('A package is made from ./dist. Unset BUILD_DIR.');
  const { buildIsCurrent } = await import('./building/build-stamp.mjs');
  if (buildIsCurrent()) return;
  const { installPackages } = await import('./install-packages.mjs');
  await installPackages({ tools: true });
  if (!(await run(process.execPath, ['scripts/build.mjs', '--quiet']))) fail('The build failed.');
}

/** @param {string} path */
const remove = (path) => rm(path, { recursive: true, force: true, maxRetries: 10 });

/**
 * For `npm install -g` of a git URL, npm replaces the half-installed package with a link to its temporary clone,
 * unpacks some dependencies through that link, and ends by deleting the clone. This leaves a real copy instead.
 * @param {string} link
 */
async function buildInPlaceOf(link) {
  await remove(link);
  await remove(join(projectRoot, 'node_modules'));
  await build();
  const copy = ['install', '--global', '--install-links', '--ignore-scripts', '--no-audit', projectRoot];
  // On a busy machine the npm that called this may still be unpacking there.
  for (let tries = 3; tries; tries--) {
    await remove(link).catch(() => undefined);
    if (await run('npm', copy)) return;
  }
  fail('Install the file that `npm pack GIT_URL` makes instead.');
}

/** @param {string} path */
const linksHere = (path) =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(path) === projectRoot;

// npm also runs this after every install in a checkout. It names the source only when it is making a package.
if (source && source !== 'null') {
  const installed = global && prefix && join(prefix, 'lib/node_modules/nearhand');
  const isClone = /git-clone\w+$/.test(projectRoot);
  await (installed && isClone && linksHere(installed) ? buildInPlaceOf(installed) : build());
}
