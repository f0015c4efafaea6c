import { expect, test } from 'vitest';
import { STAGES, TASK } from '../../../tests/support/world';
import { viewsOf } from '../../kernel/names';
import { DAY } from '../../values/time/time';
import { visibleTo } from '../people/visible-to';

let written = 0;
const review = (rating = 5) => ({ ...TASK, reviewId: `review-${++written}`, rating, comment: 'Thorough' });
const seen = (world) =>
  ['creator', 'doer']
    .map((id) => world.seenBy(id, 'reviews').length)
    .concat(world.seenBy('stranger', 'publicReviews').length);
const calledOffWhenDone = () =>
  STAGES.done().do('creator', 'job.callOff', { ...TASK, reason: 'Not what we agreed' });

test.each([
  ['completed', STAGES.completed, [undefined, undefined]],
  ['called off after it was marked done', calledOffWhenDone, [undefined, undefined]],
  ['called off before that', STAGES.calledOff, ['conflict', 'conflict']],
  ['marked done', STAGES.done, ['conflict', 'conflict']],
  ['open', STAGES.open, ['forbidden', 'forbidden']],
])('reviewing a job that is %s', (_, make, parties) => {
  const codes = ['creator', 'doer', 'rival', 'stranger'].map(
    (who) => make().try(who, 'review.submit', review())?.code,
  );
  expect(codes).toEqual([...parties, 'forbidden', 'forbidden']);
});

test('a review is hidden until both are in, and is written once', () => {
  const world = STAGES.completed().do('creator', 'review.submit', review());
  expect(seen(world)).toEqual([1, 0, 0]);
  expect(world.try('creator', 'review.submit', review(1)).message).toContain('already reviewed');
  expect(seen(world.do('doer', 'review.submit', review()))).toEqual([2, 2, 2]);
  expect(world.seenBy('rival', 'reviews')).toEqual([]);
});

test('a lone review shows after 14 days, and the other can then no longer be written', () => {
  const world = STAGES.completed().do('creator', 'review.submit', review());
  expect(seen(world.wait(14 * DAY - 1))).toEqual([1, 0, 0]);
  expect(seen(world.wait(1))).toEqual([1, 1, 1]);
  expect(world.try('doer', 'review.submit', review()).message).toContain('are over');
});

test('a review that arrives late is refused even before the timer has run', () => {
  const world = STAGES.completed();
  world.now += 14 * DAY;
  expect(world.try('doer', 'review.submit', review()).message).toContain('are over');
});

test.each([0, 6, 4.5, '', null])('a rating of %j is refused', (rating) => {
  expect(STAGES.completed().try('doer', 'review.submit', review(rating)).fields).toHaveProperty('rating');
});

test('what anyone can read of a review is dated by its month alone', () => {
  const world = STAGES.completed();
  for (const who of ['creator', 'doer'])
    world.do(who, 'review.submit', { ...TASK, reviewId: who, rating: 5 });
  const seen = viewsOf(visibleTo('stranger', world.rows, [{ kind: 'task', id: 'task' }]), 'publicReviews');
  expect(seen.map(({ createdAt }) => createdAt)).toEqual(Array(2).fill(Date.UTC(2026, 2, 15)));
});
