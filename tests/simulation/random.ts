import fc from 'fast-check';

/** Random choices that a seed repeats. */
export class Random {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    this.numbers = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })[0];
  }

  below(limit: number): number {
    return this.numbers.next().value % limit;
  }

  chance(percent: number) {
    return this.below(100) < percent;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length || 1)];
  }

  id() {
    return `${this.below(2 ** 30).toString(36)}${this.below(2 ** 30).toString(36)}`;
  }
}
