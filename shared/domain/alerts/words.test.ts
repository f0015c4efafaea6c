import { expect, test } from 'vitest';
import { IN_ENGLISH, readerIn } from '../../../sync-server/platform/words/readers';
import { REMOVED_NAME } from '../admin/take-down';
import { namesActor } from './notification';
import { fullName } from '../people/person';
import { DELETED_NAME } from '../people/profile';
import { ALERT_NEWS } from '../../words/alert-phrases';
import { alertWords } from '../../words/alerts';
import { nameWords } from '../../words/names';

test('a headline’s code says whether it names its actor', () => {
  for (const [code, { id }] of Object.entries(ALERT_NEWS))
    expect(namesActor({ code }), code).toBe(id.includes('{name}'));
});

test('what has no code is shown as it was stored, and a user’s braces are only text', () => {
  const stored = { news: null, detail: null, title: '{name} waved', actorName: '$& {quote}', body: '{name}' };
  expect(alertWords(stored, readerIn('es'))).toEqual({ title: '$& {quote} waved', body: '{name}' });
  const detail = { code: 'alert-detail.match', values: { budget: { cents: 200 }, location: 'Waco, TX' } };
  expect(alertWords({ ...stored, detail }, IN_ENGLISH).body).toBe('{name} · $2 · Waco, TX');
});

test.each([
  [DELETED_NAME, 'Usuario eliminado'],
  [fullName(REMOVED_NAME), 'Miembro sin nombre'],
  ['Cora Sample', 'Cora Sample'],
])('the name %s reads %s in Spanish', (name, words) => {
  expect(nameWords(name, readerIn('es'))).toBe(words);
});
