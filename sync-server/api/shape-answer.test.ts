import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { MONEY, TIME } from '../../shared/protocol/answers';
import { shapeAnswer } from './shape-answer';

const line = z.object({ at: z.nullable(TIME), amount: MONEY, count: z.int() });

test('an answer has only the listed fields, at any depth, with times and money written out', () => {
  const lines = [
    { at: 0, amount: -5, count: 7, secret: 1 },
    { at: null, amount: '1.50', count: 0 },
  ];
  expect(shapeAnswer(z.object({ lines: z.array(line) }), { lines, secret: 1 })).toEqual({
    lines: [
      { at: '1970-01-01T00:00:00.000Z', amount: '-0.05', count: 7 },
      { at: null, amount: '1.50', count: 0 },
    ],
  });
});

test('a union takes the first shape whose fields are all there', () => {
  const either = z.union([
    z.object({ id: z.int(), email: z.string(), phone: z.string() }),
    z.object({ id: z.int() }),
  ]);
  expect(shapeAnswer(either, { id: 1, email: 'a', phone: 'b' })).toEqual({ id: 1, email: 'a', phone: 'b' });
  expect(shapeAnswer(either, { id: 1, email: 'a' })).toEqual({ id: 1 });
});
