import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { TestDatabase } from '../../support/database';
import { NO_CAPS } from '../../support/no-caps';
import { BUILD_DIR } from '../../support/server-process';

/** A Node program as it runs in production, with the optimising compiler, and a probe. */
export async function startProcess(program: string, env = {}) {
  const child = fork(program, {
    execPath: resolve(import.meta.dirname, '../../../scripts/lean-node.sh'),
    execArgv: ['--expose-gc', '--import', resolve(import.meta.dirname, 'probe.mjs')],
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.once('exit', (code) => reject(new Error(`${program} exited with ${code}.`)));
    child.stdout.on('data', (data) => {
      const address = /running at (\S+)/.exec(String(data))?.[1];
      if (address) resolve(address);
      else process.stderr.write(data);
    });
  });
  async function ask(question: string) {
    child.send(question);
    return (await once(child, 'message'))[0];
  }
  return {
    url,
    /** Resident bytes, after a full collection. */
    memory: async (): Promise<number> => (await ask('memory')).rss,
    /** The same, with whatever waits to be collected. */
    memoryNow: async (): Promise<number> => (await ask('cpu')).rss,
    /** The most that it has ever had resident, threads included. */
    peakMemory: async (): Promise<number> => (await ask('peak')).rss,
    /** The longest turn of its event loop since the last call. */
    heldMs: async (): Promise<number> => (await ask('held')).heldMs,
    cpuMs: async (): Promise<number> => (await ask('cpu')).cpuMs,
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
}

export const startProduct = ({ url, dataDir }: TestDatabase, env = {}) =>
  startProcess(resolve(BUILD_DIR, 'server', 'main.js'), {
    ...NO_CAPS,
    HOST: '127.0.0.1',
    PORT: '0',
    LOG_LEVEL: 'warn',
    DATABASE_URL: url,
    DATA_DIR: dataDir,
    REQUESTS_PER_MINUTE: '1000000',
    CHANGES_PER_DAY: '1000000',
    ...env,
  });
