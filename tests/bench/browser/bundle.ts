import { resolve } from 'node:path';
import { build } from 'vite';

const built = new Map<string, string>();

/** A production build of a module, as one script that puts its exports in the global `bench`. */
export async function bundle(entry: string, alias = {}): Promise<string> {
  if (!built.has(entry)) {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      resolve: { alias },
      build: {
        write: false,
        minify: false,
        lib: { entry: resolve(import.meta.dirname, entry), name: 'bench', formats: ['iife'] },
      },
    });
    built.set(entry, `${output[0].code};globalThis.bench = bench;undefined`);
  }
  return built.get(entry);
}
