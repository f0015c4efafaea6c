import { BadgeCheck } from 'lucide-react';
import type { PersonTag } from '../../../shared/domain/people/tag';
import { Badge } from '../../ui/badge';
import { Link } from '../../ui/link';
import { Stars } from '../../ui/stars';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { PersonAvatar } from './person-avatar';
import { profilePath } from './profile-path';

/** Filled, since an admin has checked it, where a self-declared qualification is outlined. */
export function VerifiedBadge({ score = null }: { score?: number | null }) {
  return (
    <Badge tone="success" icon={BadgeCheck}>
      {score === null ? t('Verified') : t('Verified · Score {score}', { score })}
    </Badge>
  );
}

export function PersonLine({ person }: { person: PersonTag }) {
  const name = fullName(person);
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <PersonAvatar pictureId={person.pictureId} name={name} size="sm" />
      <div className="flex min-w-0 flex-wrap items-center gap-x-2">
        {/* The padding makes a 44 px target without making the line taller. */}
        <Link
          to={profilePath(person.id)}
          dir="auto"
          className="relative -my-2.75 rounded-control py-2.75 text-sm font-semibold underline decoration-line-strong/55 underline-offset-3 hover:text-brand hover:decoration-brand"
        >
          {name}
        </Link>
        {person.standing && <Stars value={person.standing.rating} count={person.standing.reviewCount} />}
        {person.standing?.verified && <VerifiedBadge />}
      </div>
    </div>
  );
}
