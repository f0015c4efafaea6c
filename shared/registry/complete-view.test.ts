import { expect, test } from 'vitest';
import { completeView } from './complete-view';
import * as shape from './stored-shape';

test('an older view gains the defaults that it lacks, and a whole one is not copied', () => {
  const older = { id: 'one', status: 'closed' };
  const whole = completeView('tasks', older);
  expect(whole).toMatchObject({ id: 'one', status: 'closed', checklist: [] });
  expect(completeView('tasks', whole)).toBe(whole);
});

test('the stored shape survives the JSON that the web build makes of it', () => {
  expect(JSON.parse(JSON.stringify(shape))).toStrictEqual({ ...shape });
});
