import { FavouriteButton } from '../../domain/people/favourite-button';
import { profilePath } from '../../domain/people/profile-path';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import type { Favourite } from './favourites';

export function NamedFavourite({ favourite: { id, name } }: { favourite: Favourite }) {
  return (
    <Card as="article" aria-label={name} className="flex flex-col gap-3">
      <div className="flex items-start justify-between gap-3">
        <h2 dir="auto" className="min-w-0 text-lg leading-snug font-bold">
          {name}
        </h2>
        <FavouriteButton personId={id} name={name} className="-me-2 -mt-2" />
      </div>
      <p className="text-sm text-muted">This device has no doer profile for them.</p>
      <div className="mt-auto flex flex-wrap gap-2 border-t pt-3 *:grow">
        <ButtonLink to={profilePath(id)} variant="secondary" size="sm">
          View Profile
        </ButtonLink>
        <ButtonLink to={`/post-task?invite=${id}`} size="sm">
          Hire Directly
        </ButtonLink>
      </div>
    </Card>
  );
}
