import { MapPin } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Card as Person } from '../../../shared/domain/people/card';
import { mayBid } from '../../../shared/domain/people/person';
import type { Category } from '../../../shared/values/categories/categories';
import type { Point } from '../../../shared/values/places/place';
import { MessagePersonLink } from '../../domain/chat/contact-links';
import { FavouriteButton } from '../../domain/people/favourite-button';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { VerifiedBadge } from '../../domain/people/person-line';
import { profilePath } from '../../domain/people/profile-path';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { Meta, MetaList } from '../../ui/meta';
import { Stars } from '../../ui/stars';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { placeLabel } from './place-label';

export interface PersonCardProps {
  card: Person;
  origin: Point | null;
}

export function PersonCard({
  card,
  origin,
  action,
  children,
}: PersonCardProps & { action?: ReactNode; children: ReactNode }) {
  const { userId } = useSession();
  const nameId = useId();
  const name = fullName(card);
  const path = profilePath(card.id);
  return (
    <Card as="article" aria-labelledby={nameId} className="flex flex-col gap-3">
      <div className="flex items-start gap-3">
        <PersonAvatar pictureId={card.pictureId} name={name} size="lg" />
        <div className="flex min-w-0 flex-1 flex-col items-start gap-0.5">
          <h2 id={nameId} dir="auto" className="text-lg leading-snug font-bold">
            <CardLink to={path}>{name}</CardLink>
          </h2>
          <Stars value={card.standing.rating} count={card.standing.reviewCount} />
          {card.standing.verified && <VerifiedBadge score={card.chekrScore} />}
          {card.location && (
            <MetaList>
              <Meta icon={MapPin} label={t('Location')}>
                {placeLabel(card, origin)}
              </Meta>
            </MetaList>
          )}
        </div>
        {card.id === userId && <Badge className="shrink-0">{t('You')}</Badge>}
        <FavouriteButton
          personId={card.id}
          name={name}
          hireable={mayBid(card)}
          className="-ms-2 -me-2 -mt-2"
        />
      </div>
      {card.limited ? (
        <p className="text-sm text-muted">{t('This profile is limited to a name and a rating.')}</p>
      ) : (
        children
      )}
      <div className="mt-auto flex flex-wrap gap-2 border-t pt-3 *:grow">
        <ButtonLink to={path} variant="secondary" size="sm">
          {t('View Profile')}
        </ButtonLink>
        <MessagePersonLink card={card} size="sm" />
        {action}
      </div>
    </Card>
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
        <CategoryBadge key={category} category={category} />
      ))}
      {categories.length > limit && <Badge>{more(categories.length - limit)}</Badge>}
    </div>
  );
}
