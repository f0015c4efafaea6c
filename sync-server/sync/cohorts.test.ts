import { expect, test } from 'vitest';
import { Cohorts } from './cohorts';

const at = (version) => ({ feed: 'anywhere', version, checksum: version });

test('watchers share a cursor once they meet, and none is carried past a page', () => {
  const cohorts = new Cohorts();
  const state = () =>
    cohorts.of('anywhere').map(({ cursor, members }) => [cursor.version, [...members].sort()]);
  const move = (...versions) =>
    cohorts.advance(new Map(cohorts.of('anywhere').map((cohort, index) => [cohort, at(versions[index])])));
  for (const [member, version] of Object.entries({ a: 0, b: 5, c: 5, d: 7 }))
    cohorts.join(member, at(version));

  move(5, 9, 9);
  expect(state()).toEqual([
    [5, ['a']],
    [9, ['b', 'c', 'd']],
  ]);
  move(10, 10);
  cohorts.leave('c', 'anywhere');
  expect(state()).toEqual([[10, ['a', 'b', 'd']]]);
  for (const member of 'abd') cohorts.leave(member, 'anywhere');
  expect(cohorts.feeds()).toEqual([]);
});
