import { spawn } from 'node:child_process';
import { projectRoot } from './paths.mjs';

/** @type {NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/**
 * Runs a command in the project and resolves to whether it succeeded.
 * A signal to this process ends the command and all that it started, then this process.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env] Added to this process's own.
 * @returns {Promise<boolean>}
 */
export function run(command, args, env = {}) {
  const child = spawn(command, args, {
    cwd: projectRoot,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
    // A process group of its own, because a shell between npm and a tool does not pass signals on.
    detached: true,
  });

  /** @type {NodeJS.Signals | undefined} */
  let received;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    if (!received && child.pid) process.kill(-child.pid, signal);
    received = signal;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);

  return new Promise((resolve) => {
    child.on('error', (error) => console.error(`Cannot run ${command}: ${error.message}`));
    child.on('close', (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, forward);
      if (received) process.kill(process.pid, received);
      else resolve(code === 0);
    });
  });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** npm passes most signals on, but nothing tells a script that npm was killed outright. */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
