import { expect, test } from 'vitest';
import { bidFields } from '../../../tests/support/api-client';
import { BID, RIVAL_BID, STAGES, TASK } from '../../../tests/support/world';
import { HOUR } from '../../values/time/time';

const counter = (amount, more = {}) => ['bid.counter', { ...BID, amount, ...more }];
const accept = (more = {}) => ['bid.acceptCounter', { ...BID, ...more }];
const offered = () => STAGES.open().do('creator', ...counter(120));

test('either party hires at the other’s last price, and the fee follows it', () => {
  const world = offered()
    .do('doer', ...counter('$140'))
    .do('creator', ...counter(130))
    .do('doer', ...accept({ amount: 130 }));
  expect(world.bid().counters.map(({ by, amount }) => `${by} ${amount}`)).toEqual([
    'creator 12000',
    'doer 14000',
    'creator 13000',
  ]);
  expect(world.rows.get('agreements', 'bid')).toMatchObject({ offer: { amount: 130_00 }, fee: 3_90 });
  expect([world.task.status, world.bid(RIVAL_BID).status]).toEqual(['assigned', 'rejected']);
  for (const how of [accept(), ['bid.accept', BID]])
    expect(
      offered()
        .do('doer', ...counter(140))
        .do('creator', ...how)
        .bid().amount,
    ).toBe(140_00);
});

test.each([
  ['its own author', (world) => world, 'creator', accept(), 'forbidden'],
  ['a rival', (world) => world, 'rival', accept(), 'not-found'],
  ['a rival, countering', (world) => world, 'rival', counter(1), 'not-found'],
  [
    'a doer who has since added a paid visit',
    (world) => world.do('doer', 'bid.edit', { ...BID, needsSiteVisit: true, siteVisitCost: 500 }),
    'doer',
    accept(),
    'conflict',
  ],
  [
    'a doer who saw an earlier counter',
    (world) => world.do('creator', ...counter(100)),
    'doer',
    accept({ amount: 120 }),
    'terms-changed',
  ],
  [
    'a doer who saw an earlier task',
    (world) => world.do('creator', 'task.edit', { ...TASK, checklist: ['Attic'] }),
    'doer',
    accept({ termsRevision: 1 }),
    'terms-changed',
  ],
  [
    'a creator countering a bid that has changed',
    (world) => world.do('doer', ...counter(900)),
    'creator',
    counter(110, { bidRevision: 1 }),
    'terms-changed',
  ],
  [
    'a doer, once another is hired',
    (world) => world.do('creator', 'bid.accept', RIVAL_BID),
    'doer',
    accept(),
    'conflict',
  ],
  [
    'a doer, after its time',
    (world) => world.do('creator', ...counter(99, { validUntil: world.now + HOUR })).wait(HOUR),
    'doer',
    accept(),
    'conflict',
  ],
])('a counter-offer binds nobody through %s', (_, prepare, who, work, code) => {
  expect(prepare(offered()).try(who, ...work)?.code).toBe(code);
});

test('an offer that arrives after its time is refused, and one that outlives it ends', () => {
  const world = STAGES.open();
  const bid = (fields) => world.try('stranger', 'bid.place', bidFields({ ...TASK, bidId: 'new', ...fields }));
  expect(bid({ sendBy: world.now - 1 })?.fields).toEqual({
    sendBy: 'That time has already passed. Choose a later one.',
  });
  expect(bid({ validUntil: '2026-03-11 17:00' })?.message).toMatch(/with its offset/);
  world.chosenAgo = 3 * HOUR;
  expect(bid({ sendBy: '2026-03-10T06:00:00-05:00' })?.message).toBe(
    'This reached the server after Mar 10, 11:00 AM UTC, the time that you set, so it was not sent.',
  );
  expect(bid({ sendBy: world.now + 1, validUntil: world.now + HOUR })).toBeNull();
  world.now += HOUR;
  expect(world.try('creator', 'bid.accept', { ...TASK, bidId: 'new' })?.message).toMatch(/only valid until/);
  expect(world.wait(0).bid({ bidId: 'new' })).toMatchObject({
    status: 'rejected',
    rejectedBecause: 'expired',
  });
});
