export interface Loop {
  /** Runs the task now, or once more after the run in progress. */
  wake: () => void;
  stop: () => void;
}

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 15_000;

/** Jittered, so that devices that lost the server together do not all return together. */
export function backOff(failures: number): number {
  return Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}

/** Runs a task one at a time, and again after a failure until it succeeds. */
export function retryLoop(task: () => Promise<void>, onError: (error: unknown) => void): Loop {
  let state: 'idle' | 'running' | 'stopped' = 'idle';
  let wakes = 0;
  let failures = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(startedAt: number, failed: boolean) {
    if (state === 'stopped') return;
    state = 'idle';
    failures = failed ? failures + 1 : 0;
    if (wakes !== startedAt) wake();
    else if (failed) timer = setTimeout(wake, backOff(failures - 1));
  }

  function wake() {
    const startedAt = ++wakes;
    if (state !== 'idle') return;
    state = 'running';
    clearTimeout(timer);
    task().then(
      () => {
        finish(startedAt, false);
      },
      (error: unknown) => {
        if (state !== 'stopped') onError(error);
        finish(startedAt, true);
      },
    );
  }

  return {
    wake,
    stop() {
      state = 'stopped';
      clearTimeout(timer);
    },
  };
}
