import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { projectRoot } from '../paths.mjs';

export const folder = join(projectRoot, 'catalogues');

/** Each file there is a language. English is in the source. */
export const LANGUAGES = readdirSync(folder)
  .filter((file) => file.endsWith('.json'))
  .map((file) => basename(file, '.json'));

/** @type {(language: string) => Record<string, string>} */
export const readCatalogue = (language) => JSON.parse(readFileSync(join(folder, `${language}.json`), 'utf8'));
