import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asTyped, hasWords, soughtIn } from '../search/search';
import { cleanValue } from './clean';
import { fold } from './fold';
import { readNumber } from './number';

it.each([
  ['\u200b\u200e\u202a25\u00ad0\u202c\ufeff', '250'],
  ['\u2066Aus\u2060tin\u2069,\u00a0\u202fTX\u3000', 'Austin, TX'],
  ['p\u200dat\ufe0f\u200c', 'pat'],
  ['＄１，２５０．５０', '$1,250.50'],
  ['٢٥٠ ۷ ९ 𝟗𝟘', '250 7 9 90'],
  ['a\tb\r\nc\0', 'a b c'],
  ['Zoe\u0308', 'Zoë'],
  ['\u3164\u2800\u200d', ''],
])('cleans %j to %j', (typed, clean) => {
  expect(cleanValue(typed)).toBe(clean);
});

it.each(['👨‍👩‍👧', '❤️‍🔥', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'علی\u200cرضا', 'ශ්\u200dරී', '葛\u{e0100}城', '10²', '½'])(
  'leaves %j as it is',
  (typed) => {
    expect(cleanValue(typed)).toBe(typed);
  },
);

it('changes nothing the second time', () => {
  const piece = fc.constantFrom(...'ae1１ \u200b\u200d\ufe0f\u0308\u20e3\u00a0\ud83d', '👩', 'ی');
  fc.assert(
    fc.property(fc.string({ unit: piece }), (typed) => {
      expect(cleanValue(cleanValue(typed))).toBe(cleanValue(typed));
    }),
    { seed: 7, numRuns: 5000 },
  );
});

it.each([
  ['\u200e２５', 25],
  ['2.5 mi', 2.5],
  ['-3', -3],
  ['', NaN],
  ['mi', NaN],
  ['0x10', NaN],
  ['1e1', NaN],
  ['25 km', NaN],
  ['25 min', NaN],
])('reads %j as %d miles', (typed, miles) => {
  expect(readNumber(typed, /mi/)).toBe(miles);
});

it.each([
  ["kid's", 'Paint a kid’s room'],
  ['kid’s', "Paint a kid's room"],
  ['kid´s', 'Paint a kidʼs room'],
  ['roof, gutter', 'Gutter and roof repair'],
  ['roof,gutter;', 'Gutter and roof repair'],
  ['roof/gutter', 'Gutter and roof repair'],
  ['roof & gutter', 'Gutter and roof repair'],
  ['"roof"', 'Roof repair'],
  ['“roof repair”', 'Roof repair'],
  ["'roof' (repair)?", 'Roof repair'],
  ['ro\u200bof', 'Ro\u00adof repair'],
  ['move-out', 'Move‑out clean'],
  ['1,250', 'About １，２５０ sq ft'],
  ['οδος', 'ΟΔΟΣΤΡΩΜΑ'],
  ['❤', 'With ❤️'],
  ['?', 'Why?'],
])('finds %j in %j', (typed, text) => {
  expect(hasWords(fold(text), soughtIn(typed, asTyped))).toBe(true);
});

it.each([
  ['well', 'We’ll pay'],
  ['1/2', '1 or 2'],
  ['100%', '100 feet'],
  ['c++', 'cleaning'],
  ['?', 'Roof'],
])('does not find %j in %j', (typed, text) => {
  expect(hasWords(fold(text), soughtIn(typed, asTyped))).toBe(false);
});
