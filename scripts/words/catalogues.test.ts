import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../paths.mjs';
import { LANGUAGES, readCatalogue } from './catalogues.mjs';
import { findMessages, placeholdersIn } from './find-messages.mjs';

const used = new Set(
  ['shared', 'web', 'sync-server']
    .flatMap((tree) =>
      readdirSync(join(projectRoot, tree), { recursive: true }).map((name) => join(projectRoot, tree, name)),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => findMessages(file, readFileSync(file, 'utf8')).map(({ id }) => id)),
);

test.each(LANGUAGES)(
  'the catalogue %s has every message, no other, and the same values in each',
  (language) => {
    const catalogue = readCatalogue(language);
    expect({
      missing: [...used].filter((id) => !catalogue[id]),
      unused: Object.keys(catalogue).filter((id) => !used.has(id)),
      otherValues: Object.entries(catalogue).filter(
        ([id, text]) => text && placeholdersIn(text).join() !== placeholdersIn(id).join(),
      ),
    }).toEqual({ missing: [], unused: [], otherValues: [] });
  },
);

test('the English is spelled the US way', () => {
  const british =
    /(fav|col|neighb|lab|behavi|hon)our|centre|metre|licence|cheque|grey|(cance|labe|trave|tota)ll(ed|ing)|(to|after)wards|(recogn|organ|author|summar|custom)is(e|ing|ation)|\btick(s|ed)?\b(?!::)|set-up/i;
  expect([...used].filter((id) => !/^(typed|search-\w+)::/.test(id) && british.test(id))).toEqual([]);
});
