import { resolve } from 'node:path';
import { build } from 'vite';
import { words } from '../../../scripts/words/vite-plugin.mjs';

const built = new Map<string, string>();

async function buildOnce(entry: string, minify: boolean, alias = {}): Promise<string> {
  if (!built.has(entry)) {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      resolve: { alias },
      plugins: [words()],
      build: {
        write: false,
        minify,
        lib: { entry: resolve(import.meta.dirname, entry), name: 'bench', formats: ['iife'] },
      },
    });
    built.set(entry, output[0].code);
  }
  return built.get(entry);
}

/** A production build of a module, as one script that puts its exports in the global `bench`. */
export const bundle = async (entry: string, alias = {}) =>
  `${await buildOnce(entry, false, alias)};globalThis.bench = bench;undefined`;

/** A production build of a page's script, minified as the app's is. */
export const pageScript = (entry: string) => buildOnce(entry, true);
