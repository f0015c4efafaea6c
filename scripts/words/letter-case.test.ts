import { expect, test } from 'vitest';
import { caseFault } from './letter-case.mjs';

test.each([
  ['Button', 'Mark as Done', true],
  ['Button', 'Pay {amount} by Card', true],
  ['Button', 'waiting::Show All {count, number}', true],
  ['Button', 'Try again', false],
  ['Button', 'Log in', false],
  ['FormDialog.submitLabel', 'Save password', false],
  ['Page.title', 'Job pack', false],
  ['FormDialog.title', 'Sign the report', true],
  ['FormDialog.title', 'Sign the Report', false],
  ['Section.title', 'Continue to Stripe', true],
  ['TextField.label', 'Phone Number', false],
  ['TextField.label', 'Town or ZIP code', true],
  ['Notice.title', 'It failed. Try again.', true],
])('%s may say "%s": %s', (place, text, allowed) => {
  expect(caseFault(place, text) === null).toBe(allowed);
});
