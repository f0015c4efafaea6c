import { expect, test } from 'vitest';
import { taskFields } from '../../../tests/support/api-client';
import { BID, openTask, TASK, World } from '../../../tests/support/world';

test.each([
  [{ title: '  ' }, 'title', 'Title is required.'],
  [{ title: '\u200b' }, 'title', 'Title is required.'],
  [{ title: 'x'.repeat(121) }, 'title', 'at most 120 characters. This has 121.'],
  [{ description: 7 }, 'description', 'must be text'],
  [{ category: 'Alchemy' }, 'category', 'must be one of: Escrow Services'],
  [{ budget: '0.99' }, 'budget', 'at least $1'],
  [{ budget: undefined }, 'budget', 'Budget is required.'],
  [{ dueDate: 'Yesterday' }, 'dueDate', 'must be one of'],
  [{ requirements: 'Tools' }, 'requirements', 'must be a list'],
  [{ timeZone: 'Mars/Olympus' }, 'timeZone', 'IANA'],
])('posting %j is refused at its field', (fields, field, message) => {
  expect(new World().try('creator', 'task.post', taskFields({ ...TASK, ...fields })).fields).toEqual({
    [field]: expect.stringContaining(message),
  });
});

test('text is cleaned, other spellings are understood, and lists lose blanks and repeats', () => {
  const typed = {
    title: ' Two\nlines\u0000 ',
    category: 'home and garden',
    requirements: ['Ladder', ' ', 'ladder '],
    paymentTerms: null,
  };
  expect(openTask(typed).task).toMatchObject({
    title: 'Two lines',
    category: 'home-services',
    requirements: ['Ladder'],
    paymentTerms: '',
  });
});

test('an edit leaves alone what it does not name', () => {
  const world = openTask({
    requirements: ['Ladder'],
    paymentTerms: 'Half first',
    preferredPaymentMethods: ['Cash'],
  });
  const before = world.task;
  expect(world.do('creator', 'task.edit', { ...TASK, budget: 250 }).task).toEqual({
    ...before,
    budget: 25000,
  });
});

test.each([
  [{ title: 'Other' }, 2],
  [{ description: 'Other' }, 2],
  [{ category: 'Other' }, 2],
  [{ location: 'Other' }, 2],
  [{ dueDate: 'Today' }, 2],
  [{ requirements: ['Other'] }, 2],
  [{ paymentTerms: 'Other' }, 2],
  [{ preferredPaymentMethods: ['Other'] }, 2],
  [{ budget: 999 }, 1],
  [{ title: ' Inspect a basement ' }, 1],
])('after the edit %j the terms are at revision %i', (edit, revision) => {
  const world = openTask().do('creator', 'task.edit', { ...TASK, ...edit });
  expect(world.task.termsRevision).toBe(revision);
  expect(world.try('creator', 'bid.accept', BID)?.code).toBe(revision === 1 ? undefined : 'conflict');
});

test('cancelling rejects the pending bids', () => {
  const world = openTask().do('creator', 'task.cancel', TASK);
  expect([world.task, world.bid()]).toMatchObject([
    { status: 'cancelled' },
    { status: 'rejected', rejectedBecause: 'task-cancelled' },
  ]);
});
