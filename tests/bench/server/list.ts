import type { Benchmark } from '../figure';

export const SERVER_BENCHMARKS: Record<string, Benchmark> = {};
