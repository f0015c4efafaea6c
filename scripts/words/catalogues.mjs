import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { projectRoot } from '../paths.mjs';

export const folder = join(projectRoot, 'catalogues');

/** Each file there is a language. English is in the source. */
export const LANGUAGES = readdirSync(folder)
  .filter((file) => file.endsWith('.json'))
  .map((file) => basename(file, '.json'));

/** @param {string} language */
export function readCatalogue(language) {
  /** @type {unknown} */
  const catalogue = JSON.parse(readFileSync(join(folder, `${language}.json`), 'utf8'));
  return /** @type {Record<string, string>} */ (catalogue);
}
