import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { projectRoot } from '../../../scripts/paths.mjs';

const run = promisify(execFile);

/** The sources of a commit, in a folder that later runs use again. Its own start installs and builds it. */
export async function checkoutOf(commit: string) {
  const folder = join(tmpdir(), `nearhand-release-${commit}`);
  if (existsSync(join(folder, 'package.json'))) return folder;
  await mkdir(folder, { recursive: true });
  await run('git', ['archive', '--output', join(folder, 'sources.tar'), commit], { cwd: projectRoot });
  await run('tar', ['xf', 'sources.tar'], { cwd: folder });
  return folder;
}

/** The `nearhand` command of a checkout, on one installation. */
export function commandIn(cwd: string, settings: Record<string, string>) {
  const options = { cwd, env: { ...process.env, LOG_LEVEL: 'warn', ...settings } };
  return {
    run: (...args: string[]) => run(process.execPath, ['scripts/start.mjs', ...args], options),
    async start() {
      const child = spawn(process.execPath, ['scripts/start.mjs'], {
        ...options,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const exited = once(child, 'exit');
      const url = await new Promise<string>((resolve, reject) => {
        void exited.then(([code]) => reject(new Error(`The server exited with ${code}.`)));
        createInterface(child.stdout).on('line', (line) => {
          const found = /running at (\S+)/.exec(line);
          if (found) resolve(found[1]);
        });
      });
      return { url, stop: () => (child.kill(), exited) };
    },
  };
}
