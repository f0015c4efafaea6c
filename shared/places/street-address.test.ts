import { expect, test } from 'vitest';
import { looksLikeStreetAddress } from './street-address';

test.each([
  '12 Elm St, Austin, TX',
  '221B Baker',
  '350 5th Ave',
  '12400 North Lamar Blvd',
  'Austin, 9 Oak Lane',
  'Elm Court, Apt. 4',
  'PO Box 12',
])('%s looks like a street address', (place) => expect(looksLikeStreetAddress(place)).toBe(true));

test.each([
  '',
  'Remote',
  'Austin, TX 78701',
  '78701',
  '78701-1234',
  '78701 Austin',
  'St. Louis, MO',
  '63101 St. Louis',
  'Federal Way, WA',
])('%s does not', (place) => expect(looksLikeStreetAddress(place)).toBe(false));
