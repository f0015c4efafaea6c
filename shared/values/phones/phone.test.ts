import { expect, test } from 'vitest';
import { inEnglish } from '../../../tests/support/in-english';
import { formatPhone, parsePhone } from './phone';

test.each([
  ['(415) 555-0132', '+14155550132', '(415) 555-0132'],
  ['+1 415.555.0132', '+14155550132', '(415) 555-0132'],
  ['555-123-4567', '+15551234567', '(555) 123-4567'],
  ['+1 555-123-4567', '+15551234567', '(555) 123-4567'],
  ['1 (415) 555‑0132\u202c', '+14155550132', '(415) 555-0132'],
  ['+44 20 7946 0958', '+442079460958', '+442079460958'],
  ['  ', '', ''],
])('%j is stored as %j and shown as %j', (typed, stored, shown) => {
  expect([parsePhone(typed), formatPhone(parsePhone(typed))]).toEqual([stored, shown]);
});

test.each(['555-0132', '+1 415 555 013', '415 555 0132 x7', 'call me', '+4420794609581234'])(
  '%j is refused',
  (typed) => {
    expect(inEnglish(parsePhone(typed).message)).toContain('valid phone number');
  },
);
