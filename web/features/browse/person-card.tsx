import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import type { Card as Person } from '../../../shared/domain/people/card';
import { mayBid } from '../../../shared/domain/people/person';
import type { Category } from '../../../shared/values/categories/categories';
import type { Point } from '../../../shared/values/places/place';
import { FavouriteButton } from '../../domain/people/favourite-button';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { VerifiedBadge } from '../../domain/people/person-line';
import { profilePath } from '../../domain/people/profile-path';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { CardLink } from '../../ui/card';
import { Stars } from '../../ui/stars';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { placeLabel } from './place-label';
import { rowClasses } from './row-classes';

export interface PersonCardProps {
  card: Person;
  origin: Point | null;
}

interface PersonCardParts {
  /** Opposite the name, where a task has its budget. */
  price?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** The whole row leads to the profile. */
export function PersonCard({ card, origin, price, actions, children }: PersonCardProps & PersonCardParts) {
  const { userId } = useSession();
  const nameId = useId();
  const name = fullName(card);
  return (
    <article aria-labelledby={nameId} className={clsx(rowClasses, 'gap-2.5 pt-4 pb-3')}>
      <div className="flex items-start gap-3">
        <PersonAvatar pictureId={card.pictureId} name={name} size="lg" />
        <div className="min-w-0 flex-1">
          <div className="flex items-start">
            <h2 id={nameId} dir="auto" className="min-w-0 text-lg/6 font-bold">
              <CardLink to={profilePath(card.id)}>{name}</CardLink>
            </h2>
            <FavouriteButton
              personId={card.id}
              name={name}
              hireable={mayBid(card)}
              className="-my-2.5 -me-3 -ms-1"
            />
          </div>
          <div className="flex flex-wrap items-center gap-x-3">
            <Stars value={card.standing.rating} count={card.standing.reviewCount} />
            {card.location && (
              <p className="text-sm text-muted">
                <span className="sr-only">{t('Location')}: </span>
                <bdi>{placeLabel(card, origin)}</bdi>
              </p>
            )}
            {card.standing.verified && <VerifiedBadge score={card.chekrScore} />}
            {card.id === userId && <Badge slim>{t('You')}</Badge>}
          </div>
        </div>
        {price}
      </div>
      {card.limited ? (
        <p className="text-sm text-muted">{t('This profile is limited to a name and a rating.')}</p>
      ) : (
        children
      )}
      <div className="mt-auto flex flex-wrap items-center justify-end gap-1 empty:hidden">{actions}</div>
    </article>
  );
}

interface SomeCategoriesProps {
  categories: Category[];
  limit: number;
  more: (count: number) => string;
}

export function SomeCategories({ categories, limit, more }: SomeCategoriesProps) {
  if (!categories.length) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {categories.slice(0, limit).map((category) => (
        <CategoryBadge slim key={category} category={category} />
      ))}
      {categories.length > limit && <Badge slim>{more(categories.length - limit)}</Badge>}
    </div>
  );
}
