import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buildDir, projectRoot } from '../paths.mjs';

const SOURCE_FOLDERS = ['shared', 'web', 'sync-server', 'scripts', 'catalogues'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const OUTPUTS = ['server/main.js', 'web/index.html'];

export const stampFile = join(buildDir, 'sources.sha256');

/** Hashes contents, because a checkout or a copy sets modification times at will. */
export function hashSources(folders = SOURCE_FOLDERS, files = SOURCE_FILES) {
  const inFolders = folders.flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
      join(folder, name),
    ),
  );
  const hash = createHash('sha256');
  for (const name of [...files, ...inFolders].sort()) {
    const path = join(projectRoot, name);
    if (/\.test\.tsx?$/.test(name) || !statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`${name}\0`).update(readFileSync(path)).update('\0');
  }
  return hash.digest('hex');
}

export function buildIsCurrent() {
  return (
    OUTPUTS.every((output) => existsSync(join(buildDir, output))) &&
    existsSync(stampFile) &&
    readFileSync(stampFile, 'utf8') === hashSources()
  );
}
