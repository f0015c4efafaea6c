import * as z from 'zod/mini';
import { component, MONEY, openChoice, PAYMENT_SHAPE, TIME } from '../../protocol/answers';
import { personAnswer, ROLE } from '../people/answers';
import type { Qualification } from '../people/services';
import type { Offer } from './bid';

/** An offer without its prices. */
export const OFFER_SHAPE = {
  message: z.string(),
  estimatedTime: openChoice<Offer['estimatedTime']>(),
  qualifications: z.array(openChoice<Qualification>()),
  needsSiteVisit: z.boolean(),
  ...PAYMENT_SHAPE,
  depositPercentage: z.number(),
};

export const bidAnswer = component('Bid', {
  id: z.string(),
  taskId: z.string(),
  doerId: z.string(),
  doer: personAnswer,
  ...OFFER_SHAPE,
  status: z.enum(['pending', 'accepted', 'rejected', 'withdrawn']),
  rejectedBecause: z.nullable(z.string()),
  revision: z.int(),
  termsRevision: z.int(),
  needsConfirming: z.boolean(),
  amount: MONEY,
  siteVisitCost: MONEY,
  total: MONEY,
  fee: MONEY,
  doerReceives: MONEY,
  counters: z.array(
    component('Counter', {
      by: ROLE,
      note: z.string(),
      amount: MONEY,
      withdrawn: z.boolean(),
      validUntil: z.nullable(TIME),
      createdAt: TIME,
    }),
  ),
  validUntil: z.nullable(TIME),
  createdAt: TIME,
});
