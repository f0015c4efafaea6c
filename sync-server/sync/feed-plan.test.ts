import { expect, test } from 'vitest';
import { planFeeds } from './feed-plan';

const AUSTIN = { latitude: 30.3, longitude: -97.7 };
const NOWHERE = { latitude: null, longitude: null };
const areas = (counts) =>
  Object.entries(counts).map(([cell, taskCount]) => ({ name: `area:${cell}`, taskCount }));
const cells = (plan) => plan.feeds.filter((feed) => feed.startsWith('area:')).map((feed) => feed.slice(5));

test.each([
  [
    'a small marketplace is whole',
    AUSTIN,
    { '42,-72': 3, '32,-97': 1 },
    ['30,-98', '32,-97', '42,-72'],
    true,
  ],
  [
    'the nearest areas that fit',
    AUSTIN,
    { '30,-98': 6000, '42,-72': 2000, '32,-97': 3000 },
    ['30,-98', '32,-97'],
    false,
  ],
  ['the own cell, however full', AUSTIN, { '30,-98': 50_000, '32,-97': 1 }, ['30,-98'], false],
  ['the busiest, for someone with no place', NOWHERE, { '30,-98': 2000, '42,-72': 9000 }, ['42,-72'], false],
])('%s', (_, home, counts, expected, whole) => {
  const plan = planFeeds('me', home, areas(counts), 0);
  expect([plan.feeds[0], plan.feeds.includes('anywhere'), cells(plan), plan.whole]).toEqual([
    'user:me',
    true,
    expected,
    whole,
  ]);
});

test('a device gets at most 64 feeds', () => {
  const many = areas(Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`40,${-index}`, 1])));
  expect(planFeeds('me', AUSTIN, many, 0)).toMatchObject({ feeds: { length: 64 }, whole: false });
});
