import { expect, test } from 'vitest';
import { inEnglish } from '../../../tests/support/in-english';
import { formatExactMoney, formatMoney, splitFee } from './money';
import { parseMoney } from './parse-money';

test.each([
  ['$1,250.50', 125050],
  ['1250.5', 125050],
  [' 1,250 ', 125000],
  ['.50', 50],
  ['45.', 4500],
  ['$ 80', 8000],
  ['80 USD', 8000],
  [19.99, 1999],
  ['99,999,999.99', 9999999999],
])('%j is %i cents', (typed, cents) => {
  expect(parseMoney(typed)).toBe(cents);
});

test.each([
  ['2,4', 'point for cents'],
  ['1.250,50', 'point for cents'],
  ['0,500', 'point for cents'],
  ['12.345', 'two digits'],
  [12.345, 'two digits'],
  ['1e3', 'digits only'],
  ['.', 'digits only'],
  ['-5', 'negative'],
  ['$-5', 'negative'],
  ['', 'Enter an amount'],
  ['100000000', 'at most $99,999,999.99'],
])('%j is refused with its cause', (typed, cause) => {
  expect(inEnglish(parseMoney(typed).message)).toContain(cause);
});

test.each([
  [1650, 3, 50, 1600],
  [1649, 3, 49, 1600],
  [15000, 0, 0, 15000],
  [10000, 2.55, 255, 9745],
])('%i cents at %d%% is a fee of %i, leaving %i', (amount, percent, fee, receives) => {
  expect(splitFee(amount, percent)).toEqual({ fee, receives });
});

test('cents are shown only where they matter', () => {
  expect([formatMoney(125000), formatMoney(125050), formatExactMoney(1600)]).toEqual([
    '$1,250',
    '$1,250.50',
    '$16.00',
  ]);
});
