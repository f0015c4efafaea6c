import { createRequire } from 'node:module';

// By `require`, since vitest points every import of the package at this file.
const argon2 = createRequire(import.meta.url)('@node-rs/argon2');

/** Nearly all sample users share one password, so the real work is done once for the same arguments. */
function remembered(work) {
  const answers = new Map();
  return (...args) => {
    const key = JSON.stringify(args);
    if (!answers.has(key)) answers.set(key, work(...args));
    return answers.get(key);
  };
}

export const hash = remembered(argon2.hash);
export const verify = remembered(argon2.verify);
