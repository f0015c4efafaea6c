import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../tests/support/in-english';
import { alertFields } from '../../domain/alert-settings/inputs';
import { firstName, lastName, signInInput, token } from '../../domain/people/credentials';
import { EXPERIENCE } from '../../domain/people/services';
import { depositPercentage, hourlyRate, money, optionalMoney } from '../money/inputs';
import { parsePhone } from '../phones/phone';
import { instant } from '../time/instant';
import { timeZone } from '../time/time-zone';
import { email } from './email';
import { optionalChoice, paragraphs, reading, textValue } from './fields';
import { parseInput } from './parse';

/** Each row is what was typed, with what it means or, as a pattern, why it is refused. */
function field(name: string, schema, rows: [unknown, unknown][]) {
  describe(name, () => {
    it.each(rows)('%j gives %o', (typed, expected) => {
      const { data, error } = schema.safeParse(typed);
      if (expected instanceof RegExp)
        expect(inEnglish(parseInput(schema, typed).refusal.message)).toMatch(expected);
      else expect({ data, error }).toEqual({ data: expected });
    });
  });
}

const all = (expected: unknown, ...typed: unknown[]) =>
  typed.map((one): [unknown, unknown] => [one, expected]);

field('an email address', email, [
  ...all(
    'pat@example.com',
    '\u200bpat@example.com',
    '\u202aPat@Example.com\u202c',
    'pat@exam\u00adple.com\u00a0',
    'ｐａｔ＠ｅｘａｍｐｌｅ。ｃｏｍ',
    'mailto:pat@example.com',
    'MAILTO:pat%40example.com?subject=Hi',
    '<mailto:pat@example.com>',
    '"Lee, Pat" <pat@example.com>;',
    'pat@example.com <mailto:pat@example.com>',
    '(pat@example.com).',
    '“pat@example.com”',
    'pat@example.com,',
  ),
  ['o’brien+jobs@example.com', "o'brien+jobs@example.com"],
  ['zoë@bücher.example', 'zoë@bücher.example'],
  ...all(/more than one @/, 'a@example.com, b@example.com', 'A <a@example.com>, B <b@example.com>'),
  ['pat @example.com', /space/],
  ['pat@example,com', /comma/],
  ['pat.example.com', /no @/],
  ...all(/valid email/, 'email:pat@example.com', 'pat..lee@example.com', 'pat@example.com/', 'pat@example'),
  ['\u200b', /required/],
]);

field('an amount', money('Budget', 1, 'Too small.'), [
  ...all(250_00, '250 dollars', '\u200e250', '２５０', '＄２５０', '٢٥٠', '250 Dólares', '250 bucks', '250$'),
  ...all(40_00, 'USD 40', 'US $40', 'US$ 40', 'usd40', '$40 USD', 'USD $40.00', '$US 40', '40 US dollars'),
  ...all(1500_00, '1.5k', '$1.5K', '1.5 k', '1\u202f500', '1.500k'),
  ['1.1k', 1100_00],
  ...all(/US dollars/, '€40', '40 EUR', 'CA$40', '£40', '40 pesos'),
  ...all(/not a range/, '100-200', '$100 – $200', '1k to 2k'),
  ...all(/not a rate/, '$45/hr', '45 per hour', '45 an hour'),
  ...all(/point for cents/, '1,5k', '1 250,50', '100 200', '12 50'),
  ...all(/digits only/, 'k', 'forty', 'n/a', '10²', '1½', '+50', '50¢', '1,250 500 x', '2m'),
  ['–5', /negative/],
  ['1.234567k', /two digits/],
]);

field('an optional amount', optionalMoney('Site visit'), all(0, '', '\u200b '));

field('a rate', hourlyRate, [
  ...all(
    45_00,
    '$45/hr',
    '45 / hour',
    '45 per hour',
    '45 dollars an hour',
    '45/h',
    '45 USD/Hr.',
    '45 hourly',
    45,
  ),
  ...all(/one hour/, '$300/day', '45 per visit', '100 flat', '900/month', '2 per sq ft'),
  ['40-50/hr', /not a range/],
  ['0/hr', /more than \$0/],
]);

field('a deposit', depositPercentage, [
  ...all(25, 25, '25', '25%', '２５％', '\u200e25 percent', '25.0'),
  ...all(0, '', '\u200b', '0'),
  ...all(/whole percentage/, '12.5', 12.5, '0.5', 'half', '1/2', '½', '12,5', '10-20', '1e1', '%'),
  ...all(/not an amount/, '$50', '50 dollars'),
  ...all(/0 to 100/, '101', -1),
]);

field('a phone number', reading(textValue('Phone'), parsePhone), [
  ...all(
    '+15125550142',
    '\u202a(512) 555-0142\u202c',
    '５１２ ５５５ ０１４２',
    'tel:+1-512-555-0142',
    '(+1) 512 555 0142',
  ),
  ...all('+442079460958', '+44 (0)20 7946 0958', '+44 020 7946 0958'),
  ['+61 (0)412 345 678', '+61412345678'],
  ['+39 06 6982 1234', '+390669821234'],
  ['+354 551 1234', '+3545511234'],
  ['+298 201234', '+298201234'],
  ['512 555 01422', /10 digits, and this has 11.*start with \+/],
  ...all(/start with \+/, '44 20 7946 0958', '020 7946 0958', '011 4321 5678', '+1 512 555 01422'),
  ['555-0142', /this has 7/],
  ...all(/number alone/, '(512) 555-0142 cell', '512,555,0142'),
  ['0412 345 678', /area code starts with 0/],
  ['1 512 555 014', /area code starts with 1/],
  ...all(/extension/, '512-555-0142 x12', '512-555-0142, ext. 12', '512 555 0142 #12', '5125550142;ext=12'),
  ...all(/no such number/, '+44 20 7946 095', '+999 1234 5678'),
]);

field('keywords', alertFields.alertKeywords, [
  ...all(
    ['roof', 'gutter'],
    ['roof, gutter'],
    ['roof;gutter.', 'Roof'],
    ['"roof" “gutter”'],
    ['roof\ngutter', ','],
  ),
  [
    ["'roof repair'", 'kid’s', "kid's", '6" pipe', '1,250', 'c++'],
    ['roof repair', 'kid’s', '6" pipe', '1,250', 'c++'],
  ],
  [['ro\u00adof，屋根、雨樋'], ['roof', '屋根', '雨樋']],
  [[Array.from({ length: 20 }, (_, n) => `word${n}`).join(', ')], expect.objectContaining({ length: 20 })],
  [[Array.from({ length: 31 }, (_, n) => `word${n}`).join(', ')], /at most 30/],
]);

field('a radius', alertFields.notificationRadius, [
  ...all(25, '２５', '25 Miles', '\u200e25mi'),
  ...all(/whole number of miles/, '25 km', '0x10', '2.5', null),
]);

field('a moment', instant('The start'), [
  ...all(
    Date.UTC(2028, 1, 29, 15),
    '2028-02-29T09:00-06:00',
    '\u200e２０２８-02-29 15:00:00z',
    '2028-02-29 09:00 −0600',
  ),
  ['2027-02-30T09:00:00Z', /there is no 2027-02-30/],
  ...all(/day that exists/, '2027-02-29T09:00Z', '2027-04-31T09:00Z', '2027-13-01T09:00Z'),
  ...all(/time that exists/, '2027-03-01T25:00Z', '2027-03-01T09:61Z'),
  ...all(/year from 2000 to 2099/, '20277-03-01T09:00Z', '0027-03-01T09:00Z'),
  [1_800_000_000, /milliseconds/],
  ['2027-03-14T02:30', /with its offset/],
]);

field('a first name', firstName, [
  ['\u200bWay\u00adan ', 'Wayan'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
  ['\u200e', /required/],
]);
field('a last name', lastName, all('', '', undefined, null, '\u00a0'));
field('a token', token, [['\u200baB-3\u00ad_\n', 'aB-3_']]);
field('a time zone', timeZone, [['\u200eAmerica/Chicago ', 'America/Chicago']]);
field('a choice', optionalChoice('Experience', EXPERIENCE), [
  ...all('1-2 years', '１–２ Years', '1 to 2 years'),
  ['\u200b', ''],
  ['12 years', /one of/],
]);

it('leaves prose and passwords as they are', () => {
  const typed = 'A\u00ad\u200b ２ \u200fשלום 👨‍👩‍👧';
  expect(paragraphs('Message', { max: 100 }).parse(typed)).toBe(typed);
  expect(signInInput.parse({ email: 'pat@example.com', password: typed }).password).toBe(typed);
});
