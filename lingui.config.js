import { formatter } from '@lingui/format-json';
import { LANGUAGES } from './scripts/words/catalogues.mjs';
import { findMessages } from './scripts/words/find-messages.mjs';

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
