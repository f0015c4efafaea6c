import { cardAs } from '../../../shared/domain/people/card';
import { categoriesIn } from '../../../shared/domain/search/people';
import { HireLink } from '../../domain/chat/contact-links';
import { DeclaredQualifications } from '../../domain/people/declared-qualifications';
import { AnonymousReview } from '../../domain/reviews/anonymous-review';
import { PersonCard, SomeCategories, type PersonCardProps } from './person-card';

const more = (count: number) => `+ ${count} more`;

export function DoerCard({ card, origin }: PersonCardProps) {
  const { recentReviews, standing } = cardAs('doer', card);
  const unseen = standing.reviewCount - recentReviews.length;
  return (
    <PersonCard card={card} origin={origin} action={<HireLink card={card} size="sm" />}>
      <SomeCategories categories={categoriesIn('doers', card)} limit={5} more={more} />
      <DeclaredQualifications qualifications={card.qualifications} />
      {recentReviews.length > 0 && (
        <div className="rounded-control bg-sunken p-3">
          <ul aria-label="Recent reviews" className="flex flex-col gap-2.5">
            {recentReviews.map((review) => (
              <li key={review.id}>
                <AnonymousReview review={review} brief />
              </li>
            ))}
          </ul>
          {unseen > 0 && <p className="mt-2 text-xs font-semibold text-muted">{more(unseen)}</p>}
        </div>
      )}
    </PersonCard>
  );
}
