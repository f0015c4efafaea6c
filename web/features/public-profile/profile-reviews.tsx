import type { Card as PersonCard } from '../../../shared/domain/people/card';
import { useSession } from '../../session/session';
import { usePagedLookup } from '../../queries/use-paged-lookup';
import { AnonymousReview } from '../../domain/reviews/anonymous-review';
import { ReportButton } from '../../domain/trust/report-button';
import { Button } from '../../ui/button';
import { TitledSection } from '../../ui/titled-section';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

export function ProfileReviews({ card }: { card: PersonCard }) {
  const offline = useSession().connection === 'offline';
  const { id, recentReviews, standing, asCreator } = card;
  const total = standing.reviewCount + asCreator.reviewCount;
  const older = usePagedLookup(
    total > recentReviews.length ? { kind: 'reviews', id } : null,
    'publicReviews',
  );
  const known = [...recentReviews, ...older.rows.map(({ view }) => view)];
  const reviews = [...new Map(known.map((review) => [review.id, review])).values()].sort(
    (a, b) => b.createdAt - a.createdAt,
  );
  const failed = older.state === 'failed';
  const next = failed ? older.retry : older.loadMore;

  return (
    <TitledSection
      title={t('Reviews')}
      description={total ? t('From the other side of finished work') : t('No reviews yet')}
    >
      {reviews.length > 0 && (
        <ul aria-label={t('Reviews')} className="flex flex-col gap-4">
          {reviews.map((review) => (
            <li key={review.id} className="flex items-start">
              <div className="min-w-0 flex-1">
                <AnonymousReview review={review} />
              </div>
              <ReportButton
                compact
                kind="review"
                targetId={review.id}
                about={fullName(card)}
                className="-me-2 -mt-3"
              />
            </li>
          ))}
        </ul>
      )}
      {reviews.length < total && (
        <div className="flex flex-col items-center gap-3 text-center">
          <p role="status" className="text-sm text-muted">
            {t('Showing {shown} of {total, plural, other {{total} reviews}}.', {
              shown: reviews.length,
              total,
            })}
            {failed &&
              ` ${offline ? t('reviews::The rest need a connection.') : t('reviews::The rest could not be loaded.')}`}
          </p>
          {!offline && (next || older.state === 'loading') && (
            <Button variant="secondary" busy={!next} onClick={() => next?.()}>
              {failed ? t('Try Again') : t('Show More Reviews')}
            </Button>
          )}
        </div>
      )}
    </TitledSection>
  );
}
