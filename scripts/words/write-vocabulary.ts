import { writeFile } from 'node:fs/promises';
import { LANGUAGES, readCatalogue } from './catalogues.mjs';
import { gatherVocabulary } from './gather-vocabulary';

const TYPES: Record<string, string> = {
  NAMES: `: Record<Exclude<TermList, 'language'>, Record<string, string[]>>`,
  SEARCH_WORDS: ': Record<string, string[]>',
  STATE_NAMES: ': Record<string, string[]>',
};

const vocabulary = gatherVocabulary(Object.fromEntries(LANGUAGES.map((name) => [name, readCatalogue(name)])));

await writeFile(
  new URL('../../shared/values/input/vocabulary.ts', import.meta.url),
  [
    '// `npm run words` writes this file from shared/words and every catalogue. Edit those.',
    `import type { TermList } from '../words/term';`,
    ...Object.entries(vocabulary).map(
      ([name, part]) => `export const ${name}${TYPES[name] ?? ''} = ${JSON.stringify(part)};`,
    ),
  ].join('\n\n'),
);
