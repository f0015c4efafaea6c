import { compileMessage } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { translator } from './translator';

const BIDS = '{count, plural, one {# bid} other {# bids}} on {title}';
const catalogue = {
  [BIDS]: '{count, plural, one {# oferta} other {# ofertas}} en {title}',
  'state::Open': 'Abierta',
};
const languages = {
  en: translator('en', {}, compileMessage),
  es: translator('es', catalogue, compileMessage),
};

test.each([
  ['en', BIDS, { count: 1, title: 'Roof' }, '1 bid on Roof'],
  ['es', BIDS, { count: 1200, title: 'Roof' }, '1,200 ofertas en Roof'],
  ['en', 'state::Open', {}, 'Open'],
  ['es', 'state::Open', {}, 'Abierta'],
  ['es', 'Not in the catalogue, {name}', { name: 'Sam' }, 'Not in the catalogue, Sam'],
  ['es', 'At {time}. Or {time}, then.', { time: '5:00 p.m.' }, 'At 5:00 p.m. Or 5:00 p.m., then.'],
  ['es', 'constructor', {}, 'constructor'],
])('in %s, %s with %j reads %s', (language, id, values, words) => {
  expect(languages[language](id, values)).toBe(words);
});

test.each(['C:\\u0041\\x41', "{count} # $& '{", '<b>\uE000a</b>'])(
  'a title of %s stays as it was typed',
  (title) => {
    expect(languages.es(BIDS, { count: 2, title })).toBe(`2 ofertas en ${title}`);
  },
);
