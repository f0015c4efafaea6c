import type { PublicReview } from '../../../shared/domain/people/public-review';
import { Stars } from '../../ui/stars';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';
import { monthLabel } from '../time/date-labels';

const authorOf = ({ by }: PublicReview) => (by === 'creator' ? t('A Task Creator') : t('A Task Doer'));

export function AnonymousReview({ review }: { review: PublicReview }) {
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <Stars value={review.rating} />
        {`${authorOf(review)} · ${categoryName(review.category)} · ${monthLabel(review.createdAt)}`}
      </p>
      {review.comment && (
        <p dir="auto" className="mt-1.5 whitespace-pre-line">
          {review.comment}
        </p>
      )}
    </>
  );
}

/** As much of a review as fits one line of a list. */
export function ReviewLine({ review }: { review: PublicReview }) {
  return (
    <li className="flex items-center gap-2">
      <Stars slim value={review.rating} />
      <bdi className="truncate">{review.comment ? `“${review.comment}”` : authorOf(review)}</bdi>
    </li>
  );
}
