import { expect, test } from 'vitest';
import { typedIn } from './draft-texts';

const edit = (was: unknown, notes: unknown) => ({ notes, was: { notes: was } });

test.each([
  [{ next: 'Half a thought', nextFileIds: ['file'] }, ['Half a thought']],
  [edit('', 'Yes, on the left'), ['Yes, on the left']],
  [edit('Code 4417', 'Code 4417'), []],
  [edit('Code 4417, by the shed', 'Code 4417'), []],
  [edit('Code 4417', 'Code 4417, mind the dog'), ['…, mind the dog']],
  [edit('Code 4417', 'Gate 4417 sticks'), ['Gate … sticks']],
  [edit('Key under the mat', 'First ring. Key under the mat. Lock up'), ['First ring. …. Lock up']],
  [edit('Key under the mat', 'Ask the tenant'), ['Ask the tenant']],
  [edit(['Sink', 'Open the safe'], ['Sink', 'Oven', 'Open the safe']), ['Oven']],
  [{ values: edit('Theirs', 'Mine'), seen: { title: 'Their task' } }, ['Mine']],
])('of %j, the user typed %j', (draft, typed) => {
  expect(typedIn(draft)).toEqual(typed);
});
