import type { Offer } from '../bids/bid';
import type { Instant } from '../model/time';
import type { Cents } from '../money/money';
import type { PersonTag } from '../people/profile';
import type { Task } from './task';

export const AGREED_TASK_FIELDS = [
  'title',
  'description',
  'category',
  'location',
  'dueDate',
  'dueDay',
  'dueAt',
  'requirements',
  'preferredPaymentMethods',
  'paymentTerms',
] as const;

export const OFFER_FIELDS = [
  'amount',
  'message',
  'estimatedTime',
  'qualifications',
  'needsSiteVisit',
  'siteVisitCost',
  'preferredPaymentMethods',
  'paymentTerms',
  'depositPercentage',
] as const;

/** The terms of a task and of a bid, frozen when the bid was accepted. Its id is that bid's. */
export interface Agreement {
  id: string;
  taskId: string;
  creatorId: string;
  doerId: string;
  task: Pick<Task, (typeof AGREED_TASK_FIELDS)[number]>;
  offer: Offer;
  feePercent: number;
  fee: Cents;
  status: 'live';
  createdAt: Instant;
}

export interface AgreementView extends Agreement {
  creator: PersonTag;
  doer: PersonTag;
}
