import { expect, test } from 'vitest';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { pastPrices, type PriceQuery } from './past-prices';

const job = (createdAt: number, title: string, amount: number, other = {}) =>
  ({
    id: title,
    creatorId: 'me',
    doerId: 'dev',
    status: 'completed',
    task: { title, category: 'home-inspection' },
    offer: { amount, siteVisitCost: 0 },
    createdAt,
    ...other,
  }) as Agreement;

const withVisit = { offer: { amount: 9000, needsSiteVisit: true, siteVisitCost: 2500 } };

const HISTORY = [
  job(1, 'Inspect the basement', 10000),
  job(2, 'Inspect two BASEMENTS', 15001),
  job(3, 'Inspect a roof', 40000, { status: 'live' }),
  job(4, 'Café survey', 0, withVisit),
  job(5, 'Called off', 1, { status: 'called-off' }),
  job(6, 'cleaning', 1, { task: { title: 'Inspect a basement', category: 'cleaning' } }),
  job(7, 'Won', 0, { ...withVisit, creatorId: 'cora', doerId: 'me' }),
];

const ask = (query: Partial<PriceQuery>) =>
  pastPrices(HISTORY, 'me', { side: 'paid', category: 'home-inspection', title: '', ...query });

test.each([
  [{ title: 'Inspect a basement' }, [1, 2, 3, 4], { amount: 12501, jobs: 2, similar: true }],
  [{ title: 'cafe survey!' }, [4, 3, 2, 1], { amount: 11500, jobs: 1, similar: true }],
  [{ title: 'Inspect a chimney' }, [3, 1, 2, 4], { amount: 13251, jobs: 4, similar: false }],
  [{ title: 'the' }, [4, 3, 2, 1], { amount: 13251, jobs: 4, similar: false }],
  [{ side: 'won' as const }, [7], { amount: 9000, jobs: 1, similar: false }],
])('ranks the history for %j', (query, order, typical) => {
  expect(ask(query)?.prices.map(({ at }) => at)).toEqual(order);
  expect(ask(query)?.typical).toEqual(typical);
});

test.each(['', 'pet-care'] as const)('has nothing for the category "%s"', (category) => {
  expect(ask({ category })).toBeNull();
});
