import { expect, test } from 'vitest';
import { areasOf, planFeeds } from './feed-plan';
import { sliceFeed } from './slices';

const AUSTIN = { latitude: 30.3, longitude: -97.7 };
const NOWHERE = { latitude: null, longitude: null };
const [HERE, DALLAS, BOSTON, REMOTE] = ['area:30,-98', 'area:32,-97', 'area:42,-72', 'anywhere'];

const full = (slices) => Array(slices).fill(1000);

/** Each area's counts are its slices', the oldest first. */
function plan(home, counts, held = []) {
  const slices = Object.entries(counts).flatMap(([area, each]) =>
    each.map((taskCount, slice) => ({ name: sliceFeed(area, slice), taskCount })),
  );
  return planFeeds({ userId: 'me', home, held }, areasOf(slices), 10_000, 0);
}

const from = (area, first, last) => [
  ...Array.from({ length: last - first + 1 }, (_, index) => sliceFeed(area, first + index)),
  ...(first ? [`cards:${area}`] : []),
];

test.each([
  [
    'a small marketplace is whole',
    AUSTIN,
    { [BOSTON]: [3], [DALLAS]: [1] },
    [HERE, DALLAS, BOSTON, REMOTE],
    true,
  ],
  [
    'so is one of exactly 10,000',
    AUSTIN,
    { [HERE]: [...full(9), 999], [REMOTE]: [1] },
    [...from(HERE, 0, 9), REMOTE],
    true,
  ],
  [
    'the newest of 15,000 in town',
    AUSTIN,
    { [HERE]: full(15), [DALLAS]: [1] },
    [...from(HERE, 5, 14), REMOTE],
    false,
  ],
  [
    'the newest of 15,000 remote, and all of a quiet town',
    AUSTIN,
    { [REMOTE]: full(15), [HERE]: [20], [DALLAS]: [5] },
    [...from(REMOTE, 6, 14), HERE, DALLAS],
    false,
  ],
  [
    'half each of both',
    AUSTIN,
    { [HERE]: full(15), [REMOTE]: full(15) },
    [...from(HERE, 10, 14), ...from(REMOTE, 10, 14)],
    false,
  ],
  [
    'the nearest areas first',
    AUSTIN,
    { [HERE]: full(6), [BOSTON]: full(2), [DALLAS]: full(3) },
    [...from(HERE, 0, 5), ...from(DALLAS, 0, 2), ...from(BOSTON, 1, 1), REMOTE],
    false,
  ],
  [
    'the busiest, for someone with no place',
    NOWHERE,
    { [HERE]: full(2), [BOSTON]: full(15), [REMOTE]: full(2) },
    [...from(BOSTON, 7, 14), ...from(REMOTE, 0, 1)],
    false,
  ],
  [
    'no emptied slice but the newest',
    AUSTIN,
    { [HERE]: [0, 7, ...Array(200).fill(0)] },
    [`${HERE}#1`, ...from(HERE, 201, 201), REMOTE],
    true,
  ],
  [
    'the own newest slices, however full',
    AUSTIN,
    { [HERE]: [50_000], [REMOTE]: [9], [DALLAS]: [1] },
    [HERE, REMOTE],
    false,
  ],
])('%s', (_, home, counts, expected, whole) => {
  const {
    feeds: [first, ...rest],
    ...made
  } = plan(home, counts);
  expect([first, rest.sort(), made.whole]).toEqual(['user:me', expected.sort(), whole]);
});

test('a device gets at most 62 cells, and 128 feeds', () => {
  const cells = (each) =>
    Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`area:40,${-index}`, each]));
  expect(plan(AUSTIN, cells([1]))).toMatchObject({ feeds: { length: 64 }, whole: false });
  const sliced = plan(AUSTIN, cells([1, 1, 1]));
  expect([sliced.feeds.length <= 128, sliced.whole, sliced.feeds.includes(REMOTE)]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  ['an area at the edge', AUSTIN, (more) => ({ [HERE]: [...full(9), 500 + more], [DALLAS]: [500] })],
  ['the oldest slice', AUSTIN, (more) => ({ [HERE]: [...full(9), 600, 400 + more] })],
  [
    'two lines that are level',
    AUSTIN,
    (more) => ({ [HERE]: [...full(9), 300 + more], [REMOTE]: [...full(9), 300] }),
  ],
  [
    'two areas that are as busy',
    NOWHERE,
    (more) => ({ [HERE]: [...full(9), 9 + more], [BOSTON]: [...full(9), 9] }),
  ],
  [
    'two as busy, of which one fits and a part of the other',
    NOWHERE,
    (more) => ({ [HERE]: [...full(6), 200 + more], [BOSTON]: [...full(6), 200] }),
  ],
])('%s: the plan holds still as tasks come and go', (_, home, counts) => {
  const fresh = (more) => plan(home, counts(more)).feeds.sort();
  expect(fresh(-5)).not.toEqual(fresh(5));
  const held = plan(home, counts(-5)).feeds;
  for (const more of [5, -5, 0, 200])
    expect(plan(home, counts(more), held).feeds.sort()).toEqual(held.sort());
});

test('a verified creator holds as many tasks, and the limited cards beside them', () => {
  const verified = { ...AUSTIN, userType: 'creator', verificationStatus: 'approved' };
  expect(plan(verified, { [HERE]: full(15) }).feeds.sort()).toEqual(
    ['user:me', 'verified-creators', ...from(HERE, 5, 14), REMOTE].sort(),
  );
});

test('a slice goes at 10,500, and comes back at 10,000', () => {
  let held = [];
  const holdsOldest = (newest) =>
    (held = plan(AUSTIN, { [HERE]: [...full(10), newest] }, held).feeds).includes(HERE);
  expect([0, 500, 501, 500, 1, 0].map(holdsOldest)).toEqual([true, true, false, false, false, true]);
});
