import type { Descriptors } from '../../mutations/descriptor';
import { lazyNamed } from '../../ui/lazy-named';
import { onJob } from '../hires/descriptors';

const ReviewDialog = lazyNamed(() => import('./review-dialog'), 'ReviewDialog');

export const REVIEW_DESCRIPTORS = {
  'review.submit': {
    label: 'Review',
    sent: 'Review submitted',
    failed: 'Failed to submit review',
    typed: ({ rating, comment }) => ({ Rating: `${rating} of 5`, Review: comment }),
    form: onJob((dialog) => <ReviewDialog {...dialog} />),
  },
} satisfies Partial<Descriptors>;
