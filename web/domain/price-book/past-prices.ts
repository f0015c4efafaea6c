import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import type { Category } from '../../../shared/values/categories/categories';
import { fold } from '../../../shared/values/input/fold';
import type { Cents } from '../../../shared/values/money/money';
import type { Instant } from '../../../shared/values/time/time';

export interface PriceQuery {
  side: 'paid' | 'won';
  category: Category | '';
  title: string;
}

export interface PastPrice {
  id: string;
  title: string;
  amount: Cents;
  at: Instant;
}

export interface PastPrices {
  /** The most alike first, then the newest. */
  prices: PastPrice[];
  /** The median of the jobs with a similar title, or of all when none has one. */
  typical: { amount: Cents; jobs: number; similar: boolean };
}

// eslint-disable-next-line words/through-catalogue -- These are compared with titles, and never shown.
const FILLERS = new Set('a an and at for from in my of on our the to with'.split(' '));

function wordsOf(title: string): Set<string> {
  const words = fold(title).match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/s$/, '')));
}

/** The share of their words that two titles have in common. */
function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared && shared / (a.size + b.size - shared);
}

/** Below this, titles share little more than the verb that every job in the category has. */
const SIMILAR = 0.4;

function median(amounts: Cents[]): Cents {
  const sorted = amounts.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return Math.round(middle.reduce((sum, amount) => sum + amount, 0) / middle.length);
}

/** A budget covers the site visit, and a bid's amount does not. Null when there is no history. */
export function pastPrices(agreements: Agreement[], userId: string, query: PriceQuery): PastPrices | null {
  const paid = query.side === 'paid';
  const words = wordsOf(query.title);
  const prices = agreements
    .filter((one) => (paid ? one.creatorId : one.doerId) === userId)
    .filter(({ status, task }) => status !== 'called-off' && task.category === query.category)
    .map(({ id, task, offer, createdAt }) => ({
      id,
      title: task.title,
      amount: paid ? totalOf(offer) : offer.amount,
      at: createdAt,
      likeness: likeness(words, wordsOf(task.title)),
    }))
    .sort((a, b) => b.likeness - a.likeness || b.at - a.at);
  if (!prices.length) return null;
  const similar = prices.filter((price) => price.likeness >= SIMILAR);
  const amounts = (similar.length ? similar : prices).map(({ amount }) => amount);
  return { prices, typical: { amount: median(amounts), jobs: amounts.length, similar: similar.length > 0 } };
}
