import type { Tables } from '../../kernel/names';
import type { Cents } from '../../values/money/money';

export const isLive = (bid: Tables['bids']) => bid.status === 'pending' || bid.status === 'accepted';

/** A deposit is part of the total, not added to it. */
export const totalOf = (offer: { amount: Cents; siteVisitCost: Cents }): Cents =>
  offer.amount + offer.siteVisitCost;
