import type { Benchmark, Figure } from '../figure';

export type Later = (undo: () => unknown) => void;

/** Undoes the set-up in reverse, whether or not the measuring succeeds. */
export const cleaningUp =
  (measure: (rounds: number, later: Later) => Promise<Figure[]>): Benchmark =>
  async (rounds) => {
    const steps: (() => unknown)[] = [];
    try {
      return await measure(rounds, (undo) => steps.unshift(undo));
    } finally {
      for (const undo of steps) await undo();
    }
  };
