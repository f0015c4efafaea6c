import { needsConfirming, sideOf, standingCounter } from '../../shared/domain/bids/bid';
import { DAY } from '../../shared/values/time/time';
import { bidFields } from '../support/api-client';
import { BID, TASK } from '../support/world';
import { ALWAYS, at, COUNTER, NEVER, revisions, withIt, type Examples } from './example';

export const BIDS_EXAMPLES: Examples = {
  'bid.place': {
    after: at('open', ['doer', 'bid.withdraw', BID]),
    by: 'doer',
    input: bidFields({ ...TASK, bidId: 'again' }),
    passes: NEVER,
    addsRows: { bid: 'bidId' },
    weight: 8,
    choose: ({ task, random, now }) =>
      withIt(task('bid'), ({ id, termsRevision }) =>
        bidFields({
          bidId: random.id(),
          taskId: id,
          termsRevision,
          validUntil: random.chance(20) ? now + 9 * DAY : null,
        }),
      ),
  },
  'bid.edit': {
    after: at('open'),
    by: 'doer',
    input: { ...BID, message: 'Read this' },
    passes: NEVER,
    weight: 2,
    choose: ({ bid, random }) =>
      withIt(bid('edit'), ({ ids, task }) => ({
        ...ids,
        amount: 1 + random.below(500),
        termsRevision: task.termsRevision,
      })),
  },
  'bid.confirm': {
    after: at('open'),
    by: 'doer',
    input: BID,
    passes: NEVER,
    weight: 6,
    choose: ({ bid }) =>
      withIt(bid('confirm', needsConfirming), ({ ids, task }) => ({
        ...ids,
        termsRevision: task.termsRevision,
      })),
  },
  'bid.withdraw': {
    after: at('open'),
    by: 'doer',
    input: BID,
    passes: ALWAYS,
    addsToHistory: 'bid-withdrawn',
    weight: 1,
    choose: ({ bid }) => bid('withdraw')?.ids,
  },
  'bid.decline': {
    after: at('open'),
    by: 'creator',
    input: BID,
    passes: ALWAYS,
    addsToHistory: 'bid-declined',
    weight: 1,
    choose: ({ bid }) => bid('decline')?.ids,
  },
  'bid.counter': {
    after: at('open'),
    by: 'creator',
    input: COUNTER,
    passes: NEVER,
    addsToHistory: 'bid-countered',
    weight: 3,
    choose: ({ bid, random }) =>
      withIt(bid('counter'), (found) => ({ ...revisions(found), amount: (1 + random.below(50_000)) / 100 })),
  },
  'bid.withdrawCounter': {
    after: at('open', ['creator', 'bid.counter', COUNTER]),
    by: 'creator',
    input: BID,
    passes: NEVER,
    addsToHistory: 'counter-withdrawn',
    weight: 1,
    choose: ({ bid, me }) =>
      bid('withdraw-counter', (one) => standingCounter(one)?.by === sideOf(one, me))?.ids,
  },
};
