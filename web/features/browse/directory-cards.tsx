import { cardAs } from '../../../shared/domain/people/card';
import { categoriesIn } from '../../../shared/domain/search/people';
import { HireLink } from '../../domain/chat/contact-links';
import { FavouriteButton } from '../../domain/people/favourite-button';
import { LanguagesSpoken } from '../../domain/people/languages-spoken';
import { profilePath } from '../../domain/people/profile-path';
import { creatorTallies, DeclaredQualifications, Tallies } from '../../domain/people/standing';
import { AnonymousReview } from '../../domain/reviews/anonymous-review';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { MetaList } from '../../ui/meta';
import { t } from '../../words/t';
import type { Favourite } from './favourites';
import { PersonCard, SomeCategories, type PersonCardProps } from './person-card';

const more = (count: number) => t('+ {count} more', { count });

export function DoerCard({ card, origin }: PersonCardProps) {
  const { recentReviews, standing } = cardAs('doer', card);
  const unseen = standing.reviewCount - recentReviews.length;
  return (
    <PersonCard card={card} origin={origin} action={<HireLink card={card} size="sm" />}>
      <SomeCategories categories={categoriesIn('doers', card)} limit={5} more={more} />
      {card.languagesSpoken.length > 0 && (
        <MetaList>
          <LanguagesSpoken languages={card.languagesSpoken} />
        </MetaList>
      )}
      <DeclaredQualifications qualifications={card.qualifications} />
      {recentReviews.length > 0 && (
        <div className="rounded-control bg-sunken p-3">
          <ul aria-label={t('Recent reviews')} className="flex flex-col gap-2.5">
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

export function CreatorCard({ card, origin }: PersonCardProps) {
  return (
    <PersonCard card={cardAs('creator', card)} origin={origin}>
      <Tallies counts={creatorTallies(card)} />
      <SomeCategories
        categories={categoriesIn('creators', card)}
        limit={3}
        more={(count) => t('+{count} more', { count })}
      />
    </PersonCard>
  );
}

export function NamedFavourite({ favourite: { id, name } }: { favourite: Favourite }) {
  return (
    <Card as="article" aria-label={name} className="flex flex-col gap-3">
      <div className="flex items-start justify-between gap-3">
        <h2 dir="auto" className="min-w-0 text-lg leading-snug font-bold">
          {name}
        </h2>
        <FavouriteButton personId={id} name={name} className="-me-2 -mt-2" />
      </div>
      <p className="text-sm text-muted">{t('This device has no doer profile for them.')}</p>
      <div className="mt-auto flex flex-wrap gap-2 border-t pt-3 *:grow">
        <ButtonLink to={profilePath(id)} variant="secondary" size="sm">
          {t('View Profile')}
        </ButtonLink>
        <ButtonLink to={`/post-task?invite=${id}`} size="sm">
          {t('Hire Directly')}
        </ButtonLink>
      </div>
    </Card>
  );
}
