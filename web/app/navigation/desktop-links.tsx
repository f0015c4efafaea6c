import { clsx } from 'clsx';
import { Link, NavLink } from 'react-router-dom';
import { buttonClasses } from '../../ui/button-classes';
import { CountBadge } from '../../ui/count-badge';
import { useBadgeAt } from './badges';
import { useCurrentAmong, useDestinationsIn } from './destinations';
import { IconLinks } from './icon-links';
import { barLinkClasses } from './nav-classes';

export function DesktopLinks() {
  const destinationsIn = useDestinationsIn();
  const current = useCurrentAmong(destinationsIn('links'));
  const badgeAt = useBadgeAt();
  return (
    <nav aria-label="Main" className="flex flex-1 items-center gap-1 ps-2 whitespace-nowrap lg:ps-4">
      {destinationsIn('links').map((destination) => {
        const { to, label, short, adminOnly } = destination;
        const { count, name } = badgeAt(destination);
        return (
          // A tablet's bar has no room for a fourth link. The account menu has it too.
          <Link
            key={to}
            to={to}
            aria-current={current(destination)}
            aria-label={name}
            className={clsx(barLinkClasses, adminOnly && 'max-lg:hidden')}
          >
            {adminOnly ? short : label}
            <CountBadge count={count} />
          </Link>
        );
      })}
      <span className="flex-1" />
      {destinationsIn('button').map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className={buttonClasses({ size: 'sm', className: 'lg:me-2 xl:pe-4' })}>
          <Icon aria-hidden className="size-5" />
          <span className="max-xl:sr-only">{label}</span>
        </NavLink>
      ))}
      <IconLinks slot="icons" />
    </nav>
  );
}
