import type { Nearby } from '../domain/public-pages/answers';
import { DEFAULT_GROUPS, hasRealEstate } from '../values/categories/groups';
import { inLanguage } from '../values/site/by-language';
import type { Site } from '../values/site/site';
import type { Translate } from '../values/words/message';

/** The text under the headline: the operator's, or else the built-in one. */
export const introOf = (
  { intro = {}, categories = DEFAULT_GROUPS }: Partial<Pick<Site, 'intro' | 'categories'>>,
  t: Translate,
  language: string,
) =>
  inLanguage(intro, language) ||
  (hasRealEstate(categories)
    ? t(
        'Post a task with your budget, and people nearby bid on it: inspections, staging, title work, repairs and errands. It keeps working in a basement with no signal.',
      )
    : t(
        'Post a task with your budget, and people nearby bid on it. It keeps working where there is no signal.',
      ));

/** Null on a device that has not heard the settings yet. */
type Charges = { feePercent: number; cardPayments?: unknown } | null;

export const isFree = (charges: Charges) => charges?.feePercent === 0 && !charges.cardPayments;

/** What it costs, in a few sentences. */
export function feeWords(charges: Charges, t: Translate): string {
  if (isFree(charges))
    return t('There are no fees at all: not to join, post or bid, and not on the work you win.');
  const onWork = !charges
    ? t('Any fee on work that you win is shown before you bid.')
    : charges.feePercent === 0
      ? t('There is no platform fee on work that you win.')
      : t('Doers pay {percent}% of the price of work that they win and complete.', {
          percent: charges.feePercent,
        });
  const cards = charges?.cardPayments
    ? t('Doers who choose to take cards pay the cost of processing them.')
    : '';
  return [t('There are no fees to join, post or bid.'), onWork, cards].filter(Boolean).join(' ');
}

/** What a visitor is told of a town. */
export function nearbyWords({ location: town, miles, doers, tasks }: Nearby, t: Translate): string {
  return doers + tasks
    ? t(
        'Within {miles} miles of {town}: {doers, plural, one {# doer} other {# doers}} and {tasks, plural, one {# open task} other {# open tasks}}.',
        { miles, town, doers, tasks },
      )
    : t('No doers or open tasks within {miles} miles of {town} yet. Be the first.', { miles, town });
}
