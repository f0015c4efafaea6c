import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countSegments, simplify } from '../../channels/sms/gsm';
import { alertText, codeText } from './texts';

const LINK = `https://tasks.example/messages?user=${'u'.repeat(21)}&task=${'t'.repeat(21)}`;

const write = (actorName, body, link = LINK) =>
  alertText('Nearhand', { title: '{name} sent you a message', actorName, body }, link);

test.each([
  ['160 letters', 'a'.repeat(160), 1],
  ['161 letters', 'a'.repeat(161), 2],
  ['306 letters', 'é'.repeat(306), 2],
  ['307 letters', 'a'.repeat(307), 3],
  ['80 escaped signs', '€'.repeat(80), 1],
  ['81 escaped signs', '['.repeat(81), 2],
  ['an escape on the boundary', `${'a'.repeat(152)}€${'a'.repeat(152)}`, 3],
  ['70 with a curly quote', `${'a'.repeat(69)}’`, 1],
  ['71 with a curly quote', `${'a'.repeat(70)}’`, 2],
  ['134 in Cyrillic', 'ж'.repeat(134), 2],
  ['135 in Cyrillic', 'ж'.repeat(135), 3],
  ['35 surrogate pairs', '𠮷'.repeat(35), 1],
  ['a pair on the boundary', '𠮷'.repeat(67), 3],
])('segments of %s', (_, text, segments) => {
  expect(countSegments(text)).toBe(segments);
});

test.each([
  ['“It’s fine” – 2×4… · ok', '"It\'s fine" - 2x4... - ok'],
  ['Done 👍🏽 👨‍👩‍👧 🇺🇸 ❤️ 1️⃣', 'Done 1'],
  ['one\n\ttwo\u00a0\u202ethree', 'one two three'],
  ['Cafe\u0301 año, García', 'Café año, Garcia'],
  ['Починить “забор” й 🔨', 'Починить "забор" й'],
  ['Đường phố', 'Đường phố'],
])('%j is texted as %j', (text, expected) => {
  expect(simplify(text)).toBe(expected);
});

test.each([
  ['a long quote is cut', 'Cora', 'word '.repeat(99), /: Cora sent you a message\nword [a-z ]{130,}\.\.\.\n/],
  ['a name that cannot fit gives way', 'Образец Образцов', 'Hello', /: Someone sent you a message\nHello\n/],
  ['a quote that cannot fit is left out', 'Cora', 'Привет', /message\nhttps/],
  ['emoji alone leave no gap', '🙂', '👍', /: Someone sent you a message\nhttps/],
])('%s', (_, name, body, expected) => {
  expect(write(name, body)).toMatch(expected);
});

test('another script fills two segments of UCS-2', () => {
  const text = write('Образец', 'ж'.repeat(200), 'https://tasks.example/task/1');
  expect(text).toMatch(/^Nearhand: Образец sent you a message\nж+\.\.\.\n/);
  expect(text).toHaveLength(134);
});

test('any alert fits two segments, with the product, the whole link and how to stop', () => {
  const words = fc.oneof(
    ...['grapheme', 'grapheme-ascii'].map((unit) => fc.string({ unit, maxLength: 400, size: 'max' })),
  );
  fc.assert(
    fc.property(words, words, (name, body) => {
      const text = write(name, body);
      expect(countSegments(text)).toBeLessThanOrEqual(2);
      expect(text.startsWith('Nearhand: ') && text.endsWith(`\n${LINK}\nReply STOP to opt out.`)).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a link longer than two segments stays whole, and a code takes one', () => {
  const link = `https://tasks.example/${'a'.repeat(300)}`;
  expect(write('Cora', 'Hello', link)).toContain(link);
  expect(countSegments(codeText('Nearhand', '123456'))).toBe(1);
});
