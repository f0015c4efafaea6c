import { expect, test } from 'vitest';
import { isOutage } from '../platform/database/outage';
import { atMost } from './at-most';

test('work that gets no turn in time fails as an outage, and takes no place', async () => {
  const gate = atMost(1, 1);
  let finish: (value: string) => void;
  const first = gate(() => new Promise((resolve) => (finish = resolve)));
  expect(await gate(() => Promise.resolve('ran')).catch(isOutage)).toBe(true);
  const third = gate(() => Promise.resolve('third'));
  finish('first');
  expect(await Promise.all([first, third])).toEqual(['first', 'third']);
});
