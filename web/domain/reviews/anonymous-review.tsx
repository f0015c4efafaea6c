import { clsx } from 'clsx';
import type { PublicReview } from '../../../shared/domain/people/public-review';
import { Stars } from '../../ui/stars';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';
import { monthLabel } from '../time/date-labels';

export function AnonymousReview({ review, brief }: { review: PublicReview; brief?: boolean }) {
  const author = review.by === 'creator' ? t('A Task Creator') : t('A Task Doer');
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <Stars value={review.rating} />
        {brief ? author : `${author} · ${categoryName(review.category)} · ${monthLabel(review.createdAt)}`}
      </p>
      {review.comment && (
        <p dir="auto" className={clsx(brief ? 'mt-0.5 line-clamp-2 text-sm' : 'mt-1.5 whitespace-pre-line')}>
          {review.comment}
        </p>
      )}
    </>
  );
}
