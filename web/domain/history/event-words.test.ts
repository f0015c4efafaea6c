import { expect, test } from 'vitest';
import { eventWords } from './event-words';

test.each([
  ['posted', { actor: 'Sam', byReader: true }, 'You posted the task'],
  ['completed', { actor: 'Sam' }, 'Sam confirmed completion'],
  ['completed', {}, 'The job completed by itself'],
  ['bid-accepted', { actor: 'Sam', whose: 'yours' }, 'Sam accepted your bid'],
  [
    'bid-declined',
    { byReader: true, whose: 'named', bidder: 'Ana {#1}' },
    'You declined the bid from Ana {#1}',
  ],
  ['bid-expired', {}, 'The time ran out on the bid'],
] as const)('%s with %o reads "%s"', (type, parties, words) => {
  expect(eventWords(type, parties)).toBe(words);
});
