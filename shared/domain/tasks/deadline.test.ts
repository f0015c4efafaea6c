import { expect, test } from 'vitest';
import { deadlineFor } from './deadline';

const LA = 'America/Los_Angeles';

test.each([
  ['tomorrow', '2026-03-15T23:30-07:00', LA, '2026-03-16', '2026-03-16T23:59:59-07:00'],
  ['today', '2026-03-15T23:30-07:00', LA, '2026-03-15', '2026-03-15T23:59:59-07:00'],
  ['tomorrow', '2026-03-07T23:30-08:00', LA, '2026-03-08', '2026-03-08T23:59:59-07:00'],
  ['today', '2026-10-31T09:00-07:00', LA, '2026-10-31', '2026-10-31T23:59:59-07:00'],
  ['asap', '2026-03-15T22:00-07:00', LA, '2026-03-16', '2026-03-16T02:00-07:00'],
  ['this-week', '2026-03-11T09:00-07:00', LA, '2026-03-15', '2026-03-15T23:59:59-07:00'],
  ['this-week', '2026-03-15T09:00-07:00', LA, '2026-03-15', '2026-03-15T23:59:59-07:00'],
  ['next-week', '2026-12-28T00:30+13:00', 'Pacific/Auckland', '2027-01-10', '2027-01-10T23:59:59+13:00'],
])('%s, chosen at %s in %s, is due on %s', (timeframe, chosen, zone, dueDay, dueAt) => {
  expect(deadlineFor(timeframe, Date.parse(chosen), zone)).toEqual({
    dueDate: timeframe,
    dueDay,
    dueAt: Date.parse(dueAt),
  });
});

test('flexible has no deadline', () => {
  expect(deadlineFor('flexible', 0, LA)).toEqual({ dueDate: 'flexible', dueDay: null, dueAt: null });
});
