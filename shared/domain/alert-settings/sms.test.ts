import { expect, test } from 'vitest';
import { nextTextingTime } from './sms';

test.each([
  ['America/Chicago', '2026-06-10T07:59:59.999-05:00', '2026-06-10T08:00-05:00'],
  ['America/Chicago', '2026-06-10T08:00-05:00', 'now'],
  ['America/Chicago', '2026-06-10T20:59:59.999-05:00', 'now'],
  ['America/Chicago', '2026-06-10T21:00-05:00', '2026-06-11T08:00-05:00'],
  ['America/Chicago', '2026-06-11T00:07-05:00', '2026-06-11T08:00-05:00'],
  ['America/Chicago', '2026-03-07T21:00-06:00', '2026-03-08T08:00-05:00'],
  ['America/Chicago', '2026-10-31T21:00-05:00', '2026-11-01T08:00-06:00'],
  ['Australia/Lord_Howe', '2026-10-03T22:00+10:30', '2026-10-04T08:00+11:00'],
  ['Asia/Kathmandu', '2026-12-31T23:01+05:45', '2027-01-01T08:00+05:45'],
  ['Pacific/Kiritimati', '2026-06-10T12:00+14:00', 'now'],
])('in %s, a text at %s goes at %s', (zone, now, expected) => {
  expect(nextTextingTime(Date.parse(now), zone)).toBe(Date.parse(expected === 'now' ? now : expected));
});
