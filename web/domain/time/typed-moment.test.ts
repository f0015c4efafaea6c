import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { HALF_TYPED, momentInput, momentProblem, repeatedTimeNote } from './typed-moment';

beforeEach(() => void vi.stubEnv('TZ', 'America/Chicago'));
afterEach(() => void vi.unstubAllEnvs());

it.each([
  ['2027-03-14T01:59', '2027-03-14T07:59Z'],
  ['2027-03-14T03:00', '2027-03-14T08:00Z'],
  ['2027-11-07T00:59', '2027-11-07T05:59Z'],
  ['2027-11-07T02:00', '2027-11-07T08:00Z'],
])('%s is %s', (typed, utc) => {
  expect([momentInput(typed), repeatedTimeNote(typed)]).toEqual([Date.parse(utc), undefined]);
});

it.each([
  ['2027-03-14T02:30', /no 2:30\sAM on March 14, 2027, as the clocks go forward/],
  ['20277-03-01T09:00', /year must be from 2000 to 2099/],
  ['0027-03-01T09:00', /year must be from 2000 to 2099/],
  [HALF_TYPED, /does not exist, or is not complete/],
])('%s stays text, and has its cause', (typed, cause) => {
  expect([momentInput(typed), momentProblem(typed)]).toEqual([typed, expect.stringMatching(cause)]);
});

it('says which is meant of a time that comes twice', () => {
  expect(momentInput('2027-11-07T01:30')).toBe(Date.parse('2027-11-07T06:30Z'));
  expect(repeatedTimeNote('2027-11-07T01:30')).toMatch(/comes twice.*the first/);
});
