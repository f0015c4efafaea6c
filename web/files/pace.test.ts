import { expect, test } from 'vitest';
import { Pace } from './pace';

const KB = 1024;

function after(parts: number, kilobytesPerSecond: number, pace = new Pace()) {
  for (let part = 0; part < parts; part++)
    pace.arrived(pace.size, (1000 * pace.size) / KB / kilobytesPerSecond);
  return Math.round(pace.size / KB);
}

test.each([
  [10_000, 1024],
  [30, 45],
  [0.5, 4],
])('at %d kB/s with no cuts, parts settle at %i kB', (rate, size) => {
  expect(after(15, rate)).toBe(size);
});

test('a long file begins with a small part, and long round trips get longer parts', () => {
  const pace = new Pace();
  pace.asked(600);
  expect([pace.size / KB, after(15, 30, pace)]).toEqual([32, 72]);
});

test('parts shrink with each cut, stay small between frequent ones, and grow back', () => {
  const pace = new Pace();
  expect([1, 2, 3, 4, 5].map(() => (pace.cut(), pace.size / KB))).toEqual([32, 16, 8, 4, 4]);
  expect(after(10, 30, pace)).toBe(32);
  expect(after(35, 10_000, pace)).toBe(1024);
});

test('a link is slow from a long part at a low rate until a part is quick', () => {
  const pace = new Pace();
  const slowAfter = (kilobytes: number, ms: number) => (pace.arrived(kilobytes * KB, ms), pace.slow);
  expect(slowAfter(4, 200)).toBe(false);
  expect(slowAfter(1024, 1500)).toBe(false);
  expect(slowAfter(45, 1500)).toBe(true);
  expect(slowAfter(4, 200)).toBe(true);
  expect(slowAfter(45, 100)).toBe(false);
});
