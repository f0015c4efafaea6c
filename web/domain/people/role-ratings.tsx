import type { Card } from '../../../shared/domain/people/card';
import { Stars } from '../../ui/stars';

/** A rating for each role in which the person has been reviewed. */
export function RoleRatings({ card }: { card: Card }) {
  const roles = [
    { label: 'as a doer', ...card.standing },
    { label: 'as a creator', ...card.asCreator },
  ];
  const rated = roles.filter(({ reviewCount }) => reviewCount);
  if (!rated.length) return <Stars value={0} count={0} />;
  return rated.map(({ label, rating, reviewCount }) => (
    <span key={label} className="flex flex-wrap items-center gap-x-1.5 text-sm text-muted">
      <Stars value={rating} count={reviewCount} /> {label}
    </span>
  ));
}
