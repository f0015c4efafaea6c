import { options } from '../../values/input/options';
import { formatMoney, type Cents } from '../../values/money/money';
import { PAYMENT_TERMS, type Payment } from '../../values/money/payment';
import type { Terms } from '../../values/refusals/change';
import type { Instant } from '../../values/time/time';
import type { PersonTag } from '../people/profile';
import type { Qualification } from '../people/services';
import type { Task } from '../tasks/task';

export type BidStatus = 'pending' | 'accepted' | 'rejected' | 'withdrawn';
export type RejectionReason =
  | 'other-hired'
  | 'declined'
  | 'task-cancelled'
  | 'task-closed'
  | 'called-off'
  | 'expired'
  | 'offer-moved'
  | 'unavailable';

export const ESTIMATED_TIMES = options([
  'Within 2 hours',
  'Within 4 hours',
  'Same day',
  'Within 24 hours',
  '2-3 days',
]);

export interface Offer extends Payment {
  amount: Cents;
  message: string;
  /** Empty when an invited doer took the task as it stood. */
  estimatedTime: (typeof ESTIMATED_TIMES.labels)[number] | '';
  qualifications: Qualification[];
  needsSiteVisit: boolean;
  siteVisitCost: Cents;
  depositPercentage: number;
}

/** One move in haggling over a bid's amount. */
export interface Counter {
  by: 'creator' | 'doer';
  amount: Cents;
  /** On the first alone: the price that it answers. */
  openingAmount?: Cents;
  /** On a doer's: the price that it took the place of. */
  askedBefore?: Cents;
  /** Its author took it back. */
  withdrawn?: true;
  note: string;
  /** The rest of the offer is the bid as it stood at this revision. */
  bidRevision: number;
  validUntil: Instant | null;
  createdAt: Instant;
}

export interface Bid extends Offer {
  id: string;
  taskId: string;
  doerId: string;
  status: BidStatus;
  rejectedBecause: RejectionReason | null;
  /** Oldest first. A doer's also sets `amount`. */
  counters: Counter[];
  /** When it is rejected by itself, if it is still pending. */
  validUntil: Instant | null;
  /** Rises whenever the offer changes. An accept names the revision that the creator saw. */
  revision: number;
  /** The revision of the task's terms that the doer has agreed to. */
  termsRevision: number;
  createdAt: Instant;
}

export interface BidView extends Bid {
  doer: PersonTag;
}

export const BID_TERMS: Terms<Offer> = {
  Amount: (offer) => formatMoney(offer.amount),
  Message: (offer) => offer.message,
  'Estimated time': (offer) => offer.estimatedTime,
  Qualifications: (offer) => offer.qualifications.toSorted().join(', '),
  'Site visit': (offer) => (offer.needsSiteVisit ? formatMoney(offer.siteVisitCost) : ''),
  Deposit: (offer) => (offer.depositPercentage ? `${offer.depositPercentage}%` : ''),
  ...PAYMENT_TERMS,
};

export const isLive = (bid: Bid) => bid.status === 'pending' || bid.status === 'accepted';

/** The counter-offer that waits for an answer. An edit of the bid overtakes it. */
export function standingCounter(bid: Bid): Counter | undefined {
  const last = bid.counters.at(-1);
  return bid.status === 'pending' && last?.bidRevision === bid.revision && !last.withdrawn ? last : undefined;
}

/** A deposit is part of the total, not added to it. */
export const totalOf = (offer: Pick<Offer, 'amount' | 'siteVisitCost'>): Cents =>
  offer.amount + offer.siteVisitCost;

/** The task was edited after this bid, which cannot be accepted until its doer confirms it. */
export const needsConfirming = (bid: Bid, task: Task) =>
  bid.status === 'pending' && bid.termsRevision !== task.termsRevision;
