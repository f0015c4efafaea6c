import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import MagicString from 'magic-string';
import { englishOf } from '../../shared/values/words/message.ts';
import { hashSources } from '../building/build-stamp.mjs';
import { LANGUAGES, readCatalogue } from './catalogues.mjs';
import { findMessages } from './find-messages.mjs';

/** @type {(language: string, ids?: Set<string>) => string} */
const compiled = (language, ids) =>
  JSON.stringify(
    Object.fromEntries(
      Object.entries(readCatalogue(language))
        .filter(([id, text]) => text && (ids?.has(id) ?? true))
        .map(([id, text]) => [id, compile(text)]),
    ),
  );

/**
 * Compiles English where it stands, and makes two files of each catalogue: the first script's messages, and the rest.
 * @returns {import('vite').Plugin}
 */
export function words() {
  /** @type {Map<string, string[]>} */
  const messagesIn = new Map();
  const stamp = hashSources().slice(0, 8);
  /** @type {(language: string, part: string) => string} */
  const fileOf = (language, part) => `assets/words-${language}-${part}-${stamp}.json`;

  return {
    name: 'words',
    enforce: 'pre',
    config() {
      const addresses = LANGUAGES.map((name) => [
        name,
        { start: `/${fileOf(name, 'start')}`, rest: `/${fileOf(name, 'rest')}` },
      ]);
      return { define: { BUILT_CATALOGUES: JSON.stringify(Object.fromEntries(addresses)) } };
    },
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
      handler(code, file) {
        const found = findMessages(file, code);
        messagesIn.set(
          file,
          found.map(({ id }) => id),
        );
        const changed = new MagicString(code);
        for (const { id, start, end } of found)
          if (id.includes('{'))
            changed.update(start, end, JSON.stringify({ id, english: compile(englishOf(id)) }));
        return changed.hasChanged() ? { code: changed.toString(), map: changed.generateMap() } : null;
      },
    },
    configureServer({ middlewares }) {
      for (const language of LANGUAGES)
        for (const part of ['start', 'rest'])
          middlewares.use(`/${fileOf(language, part)}`, (_, response) => response.end(compiled(language)));
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      /** @param {typeof chunks} some */
      const usedIn = (some) =>
        some.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => messagesIn.get(id) ?? []));
      const entries = chunks.filter(({ isEntry }) => isEntry);
      const start = new Set(
        usedIn(
          chunks.filter(
            (one) => one.isEntry || entries.some(({ imports }) => imports.includes(one.fileName)),
          ),
        ),
      );
      const rest = new Set(usedIn(chunks).filter((id) => !start.has(id)));
      for (const language of LANGUAGES)
        for (const [part, ids] of Object.entries({ start, rest }))
          this.emitFile({ type: 'asset', fileName: fileOf(language, part), source: compiled(language, ids) });
    },
  };
}
