import { CircleHelp, Download, LogOut } from 'lucide-react';
import { Link, NavLink } from 'react-router-dom';
import { fullName } from '../../../shared/domain/people/profile';
import { useInstall } from '../../domain/install/use-install';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { useSession } from '../../session/session';
import { CountBadge } from '../../ui/count-badge';
import { Dialog } from '../../ui/dialog';
import type { DialogControl } from '../../ui/use-dialog';
import { AccountSummary } from './account-summary';
import { useBadgeAt } from './badges';
import { useDestinationsIn } from './destinations';
import { menuIconClasses, menuRowClasses } from './nav-classes';

export function PhoneMenu({ open, onClose }: DialogControl) {
  const { me } = useSession();
  const destinationsIn = useDestinationsIn();
  const badgeAt = useBadgeAt();
  const install = useInstall();
  return (
    <Dialog open={open} onClose={onClose} title="Menu" size="sm">
      {me && (
        <div className="flex items-center gap-3.5">
          <PersonAvatar pictureId={me.picture?.id} size="lg" name={fullName(me)} />
          <AccountSummary me={me} />
        </div>
      )}
      <nav aria-label="Menu" className="-mx-2 grid">
        {destinationsIn('menu').map((destination) => {
          const { to, label, icon: Icon } = destination;
          const { count, name } = badgeAt(destination);
          return (
            <NavLink end key={to} to={to} aria-label={name} className={menuRowClasses}>
              <Icon aria-hidden className={menuIconClasses} />
              <span className="flex-1">{label}</span>
              <CountBadge count={count} />
            </NavLink>
          );
        })}
        <hr className="mx-3 my-2" />
        {install && (
          <button
            type="button"
            className={menuRowClasses}
            onClick={() => {
              onClose();
              install();
            }}
          >
            <Download aria-hidden className={menuIconClasses} />
            Install app
          </button>
        )}
        <NavLink to="/help" className={menuRowClasses}>
          <CircleHelp aria-hidden className={menuIconClasses} />
          Help Center
        </NavLink>
        <Link to="/logout" className={menuRowClasses}>
          <LogOut aria-hidden className={menuIconClasses} />
          Log Out
        </Link>
      </nav>
    </Dialog>
  );
}
