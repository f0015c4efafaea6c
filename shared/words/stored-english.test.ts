import { expect, test } from 'vitest';
import { inEnglish, worded } from '../../tests/support/in-english';
import { mergeChanges } from '../values/refusals/change';
import { phrase } from '../values/words/phrase';
import { termOf, termsOf } from '../values/words/term';
import { FIELD_WORDS } from './refusals/fields';
import { REFUSALS } from './refusals/refusals';
import { codedChange, codedRefusal, codedSentence, spelledAsStored } from './stored-english';

const STORED_AT = Date.parse('2026-12-28T12:00Z');

test('every sentence is read back into its own code', () => {
  const misread = Object.entries(REFUSALS).filter(([code, { id }]) => {
    if (code in FIELD_WORDS || code === 'titled' || id.includes('plural')) return false;
    const names = [...id.matchAll(/\{(\w+)/g)].map(([, name]) => [name, 7]);
    return codedSentence(spelledAsStored(inEnglish(phrase(code, Object.fromEntries(names))))).code !== code;
  });
  expect(misread).toEqual([]);
});

test('a refusal keeps its English, and its fields and figures become values', () => {
  const fields = {
    title: 'Title can have at most 5,000 characters. This has 5,001.',
    odd: 'Never said by us.',
  };
  const stored = { code: 'invalid', message: Object.values(fields).join(' '), fields };
  const refusal = codedRefusal(stored, STORED_AT);
  expect(refusal.fields).toEqual({
    title: phrase('input.too-long-by', { field: phrase('field.title'), max: 5000, length: 5001 }),
    odd: fields.odd,
  });
  expect(worded({ refusal }).refusal).toEqual(stored);
  expect(codedRefusal(refusal, STORED_AT)).toEqual(refusal);
});

test.each([
  ['Amount', '$1,250.50', { cents: 1250_50 }],
  ['Site visit', '', ''],
  ['Deposit', '25%', phrase('term.percent', { percent: 25 })],
  ['Deadline', 'Sun, Jan 3', { day: '2027-01-03' }],
  ['Deadline', 'ASAP on Mon, Dec 28', phrase('term.asap-on', { day: { day: '2026-12-28' } })],
  ['Deadline', 'Wed, Jan 3', 'Wed, Jan 3'],
  ['Deadline', 'Flexible', { term: 'flexible', of: 'timeframe' }],
  ['Category', 'Moving & Labor', { term: 'moving-and-labor', of: 'category' }],
  [
    'Payment methods',
    'Cash, Eggs',
    { list: ['Cash', 'Eggs'].map((term) => ({ term, of: 'paymentMethod' })) },
  ],
  ['Deadline', 'Flexible', termOf('timeframe', 'flexible')],
  ['Category', 'Moving & Labor', termOf('category', 'moving-and-labor')],
  ['Payment methods', 'Cash, Check', termsOf('paymentMethod', ['Cash', 'Check'])],
  ['Title', '$150', '$150'],
  ['Description', 'Task not found.', 'Task not found.'],
])('a change of %s to %j holds %j', (label, text, value) => {
  const change = codedChange({ label, from: '', to: text }, STORED_AT);
  expect([change.label.code, change.to]).toEqual([expect.stringMatching(/^field/), value]);
  // A day outside this year has since gained its year.
  expect([inEnglish(change.label), inEnglish(change.to).replace(/, \d{4}$/, '')]).toEqual([label, text]);
});

test('an edit that undoes a stored one is no change, in whatever order its keys come back', () => {
  const stored = codedChange({ label: 'Deposit', from: '25%', to: '' }, STORED_AT);
  const undone = {
    label: phrase('field.deposit'),
    from: '',
    to: { values: { percent: 25 }, code: 'term.percent' },
  };
  expect(mergeChanges([stored, undone])).toEqual([]);
});
