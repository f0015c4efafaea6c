export interface Scope {
  defer(cleanUp: () => unknown): void;
}

/** Runs the work, and then what it deferred, latest first. */
export async function scoped<T>(work: (scope: Scope) => Promise<T>): Promise<T> {
  const deferred: (() => unknown)[] = [];
  try {
    return await work({ defer: (cleanUp) => deferred.unshift(cleanUp) });
  } finally {
    for (const cleanUp of deferred) await cleanUp();
  }
}
