import { createRequire } from 'node:module';
import { formatter } from '@lingui/format-json';

// Lingui's own loader, which reads this file, cannot load Vite's parser.
/** @type {<Module>(path: string) => Module} */
const load = createRequire(import.meta.url);
/** @type {typeof import('./scripts/words/catalogues.mjs')} */
const { LANGUAGES } = load('./scripts/words/catalogues.mjs');
/** @type {typeof import('./scripts/words/find-messages.mjs')} */
const { findMessages } = load('./scripts/words/find-messages.mjs');

/** @type {import('@lingui/conf').LinguiConfig} */
export default {
  locales: LANGUAGES,
  catalogs: [
    {
      path: 'catalogues/{locale}',
      include: ['shared', 'web', 'sync-server'],
      exclude: ['**/*.test.*'],
    },
  ],
  format: formatter({ style: 'minimal' }),
  orderBy: 'messageId',
  extractors: [
    {
      match: (file) => /\.tsx?$/.test(file),
      extract(file, code, onMessage) {
        for (const { id } of findMessages(file, code)) onMessage({ id, origin: [file, 0] });
      },
    },
  ],
};
