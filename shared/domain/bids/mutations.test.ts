import { expect, test } from 'vitest';
import { bidFields } from '../../../tests/support/api-client';
import { BID, openTask, RIVAL_BID, TASK } from '../../../tests/support/world';

const NEW_BID = { ...TASK, bidId: 'new' };

test.each([
  [{ amount: '0' }, { amount: expect.stringContaining('Please enter a valid bid amount') }],
  [{ estimatedTime: '' }, { estimatedTime: 'Estimated time is required.' }],
  [{ siteVisitCost: '-1' }, { siteVisitCost: expect.stringContaining('negative') }],
  [{ depositPercentage: 101 }, { depositPercentage: expect.stringContaining('0 to 100') }],
  [{ qualifications: ['Wizard'] }, { qualifications: expect.stringContaining('must be one of') }],
])('a bid with %j is refused at its field', (fields, expected) => {
  expect(openTask().try('stranger', 'bid.place', bidFields({ ...NEW_BID, ...fields })).fields).toEqual(
    expected,
  );
});

test.each([
  [{ depositPercentage: '25%' }, { depositPercentage: 25 }],
  [{ needsSiteVisit: true, siteVisitCost: '' }, { siteVisitCost: 0 }],
  [{ needsSiteVisit: false, siteVisitCost: '40' }, { siteVisitCost: 0 }],
  [{ qualifications: ['Background check completed'] }, { qualifications: ['Background checked'] }],
])('a bid with %j is stored with %j', (fields, expected) => {
  const world = openTask().do('stranger', 'bid.place', bidFields({ ...NEW_BID, ...fields }));
  expect(world.bid(NEW_BID)).toMatchObject(expected);
});

test('a doer has one live bid, and may bid again after withdrawing it', () => {
  const world = openTask();
  expect(world.try('doer', 'bid.place', bidFields(NEW_BID)).code).toBe('conflict');
  expect(world.do('doer', 'bid.withdraw', BID).try('doer', 'bid.place', bidFields(NEW_BID))).toBeNull();
  expect(world.try('creator', 'bid.accept', BID).message).toBe('This bid has already been withdrawn.');
});

test('a bid on terms that have changed comes back with their sum, and one field confirms it', () => {
  const world = openTask()
    .do('creator', 'task.edit', { ...TASK, title: 'Second', category: 'Other' })
    .do('creator', 'task.edit', { ...TASK, title: 'Third', category: 'Home Inspection' });
  const input = bidFields({ ...NEW_BID, termsRevision: 1 });
  const refusal = world.try('stranger', 'bid.place', input);
  expect(refusal.changes).toEqual([{ label: 'Title', from: 'Inspect a basement', to: 'Third' }]);
  expect(world.try('stranger', 'bid.place', { ...input, ...refusal.confirmWith })).toBeNull();
});

test('an accept of a bid that has changed comes back with the change', () => {
  const world = openTask().do('doer', 'bid.edit', { ...BID, amount: 400 });
  expect(world.try('creator', 'bid.accept', { ...BID, bidRevision: 1 })).toMatchObject({
    changes: [{ label: 'Amount', from: '$150', to: '$400' }],
    confirmWith: { bidRevision: 2 },
  });
});

test('accepting freezes the terms, takes the fee on the amount alone, and rejects the rest', () => {
  const world = openTask()
    .do('doer', 'bid.edit', { ...BID, amount: '16.50', needsSiteVisit: true, siteVisitCost: 100 })
    .do('creator', 'bid.accept', BID);
  expect(world.rows.get('agreements', BID.bidId)).toMatchObject({
    doerId: 'doer',
    task: { title: 'Inspect a basement' },
    offer: { amount: 1650, siteVisitCost: 10000 },
    fee: 50,
  });
  expect(world.bid(RIVAL_BID)).toMatchObject({ status: 'rejected', rejectedBecause: 'other-hired' });
  expect(world.try('creator', 'bid.accept', RIVAL_BID).message).toContain('already been assigned');
  expect(['creator', 'doer', 'rival'].map((id) => world.seenBy(id, 'agreements').length)).toEqual([1, 1, 0]);
});

test('switching type strands no live work', () => {
  const world = openTask()
    .do('doer', 'profile.edit', { userType: 'creator' })
    .do('creator', 'profile.edit', { userType: 'doer' });
  expect([
    world.try('doer', 'bid.edit', { ...BID, amount: 5 }),
    world.try('creator', 'bid.accept', BID),
  ]).toEqual([null, null]);
});
