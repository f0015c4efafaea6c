import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { rolldown } from 'rolldown';
import { BUILD_DIR } from '../../support/server-process';

export const builtFile = (path: string) => readFileSync(join(BUILD_DIR, 'web', path), 'utf8');
export const builtPage = () => builtFile('index.html');

/** The production build's modules as one script, which is compiled once and then run in every page. */
export async function compileApp() {
  const [, entry] = /<script type="module"[^>]* src="([^"]+)"/.exec(builtPage());
  const bundle = await rolldown({
    input: join(BUILD_DIR, 'web', entry),
    treeshake: false,
    transform: { define: { 'import.meta.url': 'location.origin', 'import.meta.resolve': 'undefined' } },
  });
  const { output } = await bundle.generate({
    format: 'iife',
    name: 'app',
    codeSplitting: false,
    strict: true,
  });
  await bundle.close();
  return new Script(output[0].code, { filename: 'app.js' });
}
