import { NavLink } from 'react-router-dom';
import { iconButtonClasses } from '../../ui/button-classes';
import { CountBadge } from '../../ui/count-badge';
import { useBadgeAt } from './badges';
import { useDestinationsIn } from './destinations';
import { currentClasses } from './nav-classes';

export function IconLinks({ slot }: { slot: 'icons' | 'bar' }) {
  const destinationsIn = useDestinationsIn();
  const badgeAt = useBadgeAt();
  return destinationsIn(slot).map((destination) => {
    const { to, label, icon: Icon } = destination;
    const { count, name } = badgeAt(destination);
    return (
      <NavLink
        key={to}
        to={to}
        title={label}
        aria-label={name}
        className={iconButtonClasses('ghost', currentClasses)}
      >
        <Icon aria-hidden className="size-5.5" />
        <CountBadge count={count} className="absolute -top-0.5 left-5.5 ring-2 ring-surface" />
      </NavLink>
    );
  });
}
