import { NavLink } from 'react-router-dom';
import { buttonClasses, iconButtonClasses } from '../ui/button-classes';
import { CountBadge } from '../ui/count-badge';
import { destinationsIn, useUnreadAt } from './destinations';

const current = 'aria-[current]:bg-brand-soft aria-[current]:text-brand';

export function DesktopLinks() {
  const unreadAt = useUnreadAt();
  return (
    <nav aria-label="Main" className="flex flex-1 items-center gap-1 ps-2 whitespace-nowrap lg:ps-6">
      {destinationsIn('links').map(({ to, label }) => (
        <NavLink
          key={to}
          to={to}
          className={`flex min-h-11 items-center rounded-control px-2.5 text-sm font-semibold text-muted transition-colors hover:text-ink lg:px-3.5 ${current}`}
        >
          {label}
        </NavLink>
      ))}
      <span className="flex-1" />
      {destinationsIn('button').map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className={buttonClasses({ size: 'sm', className: 'lg:me-2 lg:pe-4' })}>
          <Icon aria-hidden className="size-5" />
          <span className="max-lg:sr-only">{label}</span>
        </NavLink>
      ))}
      {destinationsIn('icons').map((destination) => {
        const { to, label, icon: Icon } = destination;
        const { count, name } = unreadAt(destination);
        return (
          <NavLink
            key={to}
            to={to}
            title={label}
            aria-label={name}
            className={iconButtonClasses('ghost', current)}
          >
            <Icon aria-hidden className="size-5.5" />
            <CountBadge count={count} className="absolute -top-0.5 left-5.5 ring-2 ring-surface" />
          </NavLink>
        );
      })}
    </nav>
  );
}
