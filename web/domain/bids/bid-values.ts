import type { Bid, BidView, Offer } from '../../../shared/domain/bids/bid';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Task } from '../../../shared/domain/tasks/task';
import { typedMoney } from '../../../shared/values/money/money';
import type { EditDraft } from '../../forms/form-values';
import { typedMoment } from '../time/typed-moment';
import { NO_SHELF_LIFE, type ShelfLifeValues } from './shelf-life';
import type { Seen } from './use-seen-terms';

/** An offer as typed. */
export interface BidValues extends ShelfLifeValues {
  amount: string;
  estimatedTime: string;
  message: string;
  qualifications: string[];
  needsSiteVisit: boolean;
  siteVisitCost: string;
  preferredPaymentMethods: string[];
  paymentTerms: string;
  depositPercentage: string;
}

const paymentValues = (from: Offer | Profile) => ({
  preferredPaymentMethods: from.preferredPaymentMethods,
  paymentTerms: from.paymentTerms,
  depositPercentage: from.depositPercentage ? String(from.depositPercentage) : '',
});

export const blankBid = (me: Profile): BidValues => ({
  amount: '',
  estimatedTime: '',
  message: '',
  qualifications: [],
  needsSiteVisit: false,
  siteVisitCost: '',
  ...paymentValues(me),
  ...NO_SHELF_LIFE,
});

export const bidValues = (offer: Bid): BidValues => ({
  amount: typedMoney(offer.amount),
  estimatedTime: offer.estimatedTime,
  message: offer.message,
  qualifications: offer.qualifications,
  needsSiteVisit: offer.needsSiteVisit,
  siteVisitCost: offer.siteVisitCost ? typedMoney(offer.siteVisitCost) : '',
  ...paymentValues(offer),
  sendBy: '',
  validUntil: typedMoment(offer.validUntil),
});

/** A mistake left in a field that is no longer shown must not block the bid. */
export const withoutHiddenCost = (values: BidValues): BidValues =>
  values.needsSiteVisit ? values : { ...values, siteVisitCost: '' };

export interface BidOnTask {
  task: Task;
  bid: BidView;
}

export interface BidDraft {
  values: EditDraft<BidValues>;
  seen: Seen;
}

/** `subjectId` is the task that a new bid is for, or the bid that is edited. */
export const bidDraftKey = (name: 'bid.place' | 'bid.edit', subjectId: string) => `${name}:${subjectId}`;
