import type { Benchmark } from '../figure';

export const BROWSER_BENCHMARKS: Record<string, Benchmark> = {};
