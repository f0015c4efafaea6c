import { clsx } from 'clsx';
import { CountBadge } from '../../ui/count-badge';
import { Link, NavLink } from '../../ui/link';
import { buttonClasses, iconButtonClasses } from '../../ui/look/button-classes';
import { t } from '../../words/t';
import { useLinksIn } from './destinations';
import { barLinkClasses, currentClasses } from './nav-classes';

export function IconLinks({ slot }: { slot: 'icons' | 'bar' }) {
  return useLinksIn(slot).map(({ to, label, icon: Icon, count, name }) => (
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
  ));
}

/** What the widest bar holds in full, and still has room for the user's name. */
const ROOM_IN_LETTERS = 45;

export function DesktopLinks() {
  const links = useLinksIn('links');
  const crowded = links.map(({ label }) => label).join('').length > ROOM_IN_LETTERS;
  return (
    <nav aria-label={t('Main')} className="flex flex-1 items-center gap-1 ps-2 whitespace-nowrap lg:ps-4">
      {links.map(({ to, label, short, needsRoom, count, name, current }) => (
        <Link
          key={to}
          to={to}
          aria-current={current}
          aria-label={name}
          className={clsx(barLinkClasses, needsRoom)}
        >
          <span className="xl:hidden">{short}</span>
          <span className="max-xl:hidden">{crowded ? short : label}</span>
          <CountBadge count={count} />
        </Link>
      ))}
      <span className="flex-1" />
      {useLinksIn('button').map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} className={buttonClasses({ size: 'sm', className: 'lg:me-2 xl:pe-4' })}>
          <Icon aria-hidden className="size-5" />
          <span className="max-xl:sr-only">{label}</span>
        </NavLink>
      ))}
      <IconLinks slot="icons" />
    </nav>
  );
}
