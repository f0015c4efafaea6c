import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { onJob } from '../hires/descriptors';

const ReviewDialog = lazyNamed(() => import('./review-dialog'), 'ReviewDialog');

export const REVIEW_DESCRIPTORS = {
  'review.submit': {
    label: msg('noun::Review'),
    sent: msg('Review submitted'),
    failed: msg('Failed to submit review'),
    typed: ({ rating, comment }) => ({
      [t('Rating')]: t('{rating} of 5', { rating }),
      [t('noun::Review')]: comment,
    }),
    form: onJob((dialog) => <ReviewDialog {...dialog} />),
  },
} satisfies Partial<Descriptors>;
