import type { Benchmark } from '../figure';
import { growth } from './growth';
import { mutations } from './mutations';
import { sockets } from './sockets';

export const SERVER_BENCHMARKS: Record<string, Benchmark> = { mutations, growth, sockets };
