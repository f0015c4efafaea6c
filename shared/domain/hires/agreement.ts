import type { Cents } from '../../values/money/money';
import type { Instant } from '../../values/time/time';
import type { Offer } from '../bids/bid';
import type { PersonTag } from '../people/profile';
import type { Task } from '../tasks/task';
import type { JobState } from './job';

export const AGREED_TASK_FIELDS = [
  'title',
  'description',
  'category',
  'location',
  'dueDate',
  'dueDay',
  'dueAt',
  'requirements',
  'checklist',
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

/** The terms of a task and of a bid, frozen when the bid was accepted. Only a change order alters them. Its id is that bid's. */
export interface Agreement extends JobState {
  id: string;
  taskId: string;
  creatorId: string;
  doerId: string;
  task: Pick<Task, (typeof AGREED_TASK_FIELDS)[number]>;
  offer: Offer;
  feePercent: number;
  fee: Cents;
  status: 'live' | 'completed' | 'called-off';
  createdAt: Instant;
  startedAt: Instant | null;
  /** Cleared when the creator asks for changes. */
  markedDoneAt: Instant | null;
  /** When work that is marked done completes by itself. */
  completesAt: Instant | null;
  endedAt: Instant | null;
  calledOffBy: string | null;
  calledOffReason: string;
  /** Set while reviews can be written, and are hidden. */
  reviewsCloseAt: Instant | null;
}

export interface AgreementView extends Agreement {
  creator: PersonTag;
  doer: PersonTag;
}

/** A task that was called off and reopened has several agreements, of which at most one is current. */
export const currentAgreement = <One extends Agreement>(agreements: One[]) =>
  agreements.find(({ status }) => status !== 'called-off');

export const latestAgreement = <One extends Agreement>(agreements: One[]) =>
  currentAgreement(agreements) ?? agreements.toSorted((a, b) => b.createdAt - a.createdAt)[0];
