import {
  bigint,
  boolean,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  reference,
  text,
} from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const BidEntity = tableEntity('bids', {
  name: 'Bid',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    doerId: reference('doer_id', 'Profile'),
    amount: bigint(),
    message: text(),
    estimatedTime: text(),
    qualifications: json(),
    needsSiteVisit: boolean(),
    siteVisitCost: bigint(),
    preferredPaymentMethods: json(),
    paymentTerms: text(),
    depositPercentage: integer(),
    status: text(),
    rejectedBecause: nullable(text()),
    counters: list(),
    validUntil: nullable(instant()),
    revision: integer(),
    termsRevision: integer(),
    createdAt: instant(),
  },
  indexes: [
    { properties: ['doerId', 'createdAt'] },
    {
      name: 'bid_running_out',
      expression: `create index "bid_running_out" on "bid" ("valid_until") where "status" = 'pending' and "valid_until" is not null`,
    },
  ],
  uniques: [
    {
      name: 'bid_one_live_per_doer',
      expression: `create unique index "bid_one_live_per_doer" on "bid" ("task_id", "doer_id") where "status" in ('pending', 'accepted')`,
    },
  ],
});
