import { existsSync, readdirSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Account } from './account';
import { probe, type Binaries } from './program';

export const OLDEST_MAJOR = 15;

/** Folders that keep one installation per version, and how those are named. */
const VERSIONED: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql(@\d+)?$/],
  ['/usr/local/opt', /^postgresql(@\d+)?$/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql(@\d+)?$/],
  ['/Applications/Postgres.app/Contents/Versions', /^\d+$/],
];

/** In order of preference: PATH, the active conda environment, then each packager's newest. */
export function installedBinDirs(): string[] {
  const { PATH = '', CONDA_PREFIX } = process.env;
  const versioned = VERSIONED.filter(([parent]) => existsSync(parent)).flatMap(([parent, name]) =>
    readdirSync(parent)
      .filter((entry) => name.test(entry))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((entry) => join(parent, entry, 'bin')),
  );
  const dirs = [...PATH.split(delimiter), ...(CONDA_PREFIX ? [join(CONDA_PREFIX, 'bin')] : []), ...versioned];
  return [...new Set(dirs)].filter((dir) => isAbsolute(dir) && existsSync(join(dir, 'postgres')));
}

export async function usableBinaries(binDirs: string[], account: Account | undefined): Promise<Binaries[]> {
  const probed = await Promise.all(binDirs.map((dir) => probe(dir, account)));
  return probed.filter((found) => found !== undefined).filter(({ major }) => major >= OLDEST_MAJOR);
}
