import { expect, test } from 'vitest';
import { deadlineFor } from '../../../shared/domain/tasks/deadline';
import { DAY, HOUR, MINUTE } from '../../../shared/values/time/time';
import { dueLabel, postedLabel } from './time-labels';

const LA = 'America/Los_Angeles';
const chosenAt = Date.parse('2026-03-15T23:30:00-07:00');

test.each([
  [-MINUTE, 'Just now'],
  [MINUTE - 1, 'Just now'],
  [MINUTE, '1 minute ago'],
  [HOUR - 1, '59 minutes ago'],
  [HOUR, '1 hour ago'],
  [DAY - 1, '23 hours ago'],
  [DAY, '1 day ago'],
  [2 * DAY, '2 days ago'],
])('an age of %d ms reads "%s"', (age, label) => {
  expect(postedLabel(chosenAt, chosenAt + age)).toBe(label);
});

test('Tomorrow becomes Today, and then the day', () => {
  const deadline = deadlineFor('tomorrow', chosenAt, LA);
  const labels = [0, HOUR, 2 * DAY].map((later) => dueLabel(deadline, chosenAt + later, LA));
  expect(labels).toEqual(['Tomorrow', 'Today', 'Mon, Mar 16']);
});

test('the words are those that are true where the viewer is', () => {
  expect(dueLabel(deadlineFor('tomorrow', chosenAt, LA), chosenAt, 'America/New_York')).toBe('Today');
  expect(dueLabel(deadlineFor('today', chosenAt, LA), chosenAt, 'America/New_York')).toBe('Sun, Mar 15');
});

test('ASAP names its hour until that has passed', () => {
  const deadline = deadlineFor('asap', chosenAt, LA);
  expect(dueLabel(deadline, chosenAt, LA)).toMatch(/^ASAP, by 3:30\sAM$/);
  expect(dueLabel(deadline, chosenAt + 5 * HOUR, LA)).toBe('Mon, Mar 16');
});

test('a day in another year names it, unless it is weeks away', () => {
  const december = Date.parse('2026-12-31T12:00:00-08:00');
  const deadline = deadlineFor('next-week', december, LA);
  const labels = [0, -90 * DAY, 400 * DAY].map((later) => dueLabel(deadline, december + later, LA));
  expect(labels).toEqual(['Sun, Jan 10', 'Sun, Jan 10, 2027', 'Sun, Jan 10, 2027']);
});

test('a flexible task has no day', () => {
  expect(dueLabel(deadlineFor('flexible', chosenAt, LA), chosenAt + 9 * DAY, LA)).toBe('Flexible');
});
