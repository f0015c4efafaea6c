import type { Card } from '../../../shared/domain/people/card';
import type { Qualification } from '../../../shared/domain/people/services';
import { Badge } from '../../ui/badge';
import { Stars } from '../../ui/stars';
import { locale, t } from '../../words/t';
import { termName } from '../../words/terms';

/** A rating for each role in which the person has been reviewed. */
export function RoleRatings({ card }: { card: Card }) {
  const roles = [
    { label: t('as a doer'), ...card.standing },
    { label: t('as a creator'), ...card.asCreator },
  ];
  const rated = roles.filter(({ reviewCount }) => reviewCount);
  if (!rated.length) return <Stars value={0} count={0} />;
  return rated.map(({ label, rating, reviewCount }) => (
    <span key={label} className="flex flex-wrap items-center gap-x-1.5 text-sm text-muted">
      <Stars value={rating} count={reviewCount} /> {label}
    </span>
  ));
}

export const creatorTallies = (card: Card) => ({
  [t('Active tasks')]: card.activeTasks,
  [t('Completed tasks')]: card.completedTasks,
});

export function Tallies({ counts }: { counts: Record<string, number> }) {
  return (
    <dl className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
      {Object.entries(counts).map(([label, count]) => (
        <div key={label} className="flex gap-1.5">
          <dt className="text-muted">{label}</dt>
          <dd className="font-bold tabular-nums">{count.toLocaleString(locale())}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DeclaredQualifications({ qualifications }: { qualifications: Qualification[] }) {
  if (!qualifications.length) return null;
  return (
    <ul aria-label={t('Self-declared qualifications')} className="flex flex-wrap gap-1.5">
      {qualifications.map((qualification) => (
        <li key={qualification} className="flex">
          <Badge outline>{termName('qualification', qualification)}</Badge>
        </li>
      ))}
    </ul>
  );
}
