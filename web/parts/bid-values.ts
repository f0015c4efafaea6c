import type { Offer } from '../../shared/bids/bid';
import { typedMoney } from './form-values';

/** An offer as typed. */
export interface BidValues {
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

export const BLANK_BID: BidValues = {
  amount: '',
  estimatedTime: '',
  message: '',
  qualifications: [],
  needsSiteVisit: false,
  siteVisitCost: '',
  preferredPaymentMethods: [],
  paymentTerms: '',
  depositPercentage: '',
};

export const bidValues = (offer: Offer): BidValues => ({
  amount: typedMoney(offer.amount),
  estimatedTime: offer.estimatedTime,
  message: offer.message,
  qualifications: offer.qualifications,
  needsSiteVisit: offer.needsSiteVisit,
  siteVisitCost: offer.siteVisitCost ? typedMoney(offer.siteVisitCost) : '',
  preferredPaymentMethods: offer.preferredPaymentMethods,
  paymentTerms: offer.paymentTerms,
  depositPercentage: offer.depositPercentage ? String(offer.depositPercentage) : '',
});

/** A mistake left in a field that is no longer shown must not block the bid. */
export const withoutHiddenCost = (values: BidValues): BidValues =>
  values.needsSiteVisit ? values : { ...values, siteVisitCost: '' };
