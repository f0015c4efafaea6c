import { Download, LogOut } from 'lucide-react';
import { Link, NavLink } from 'react-router-dom';
import { fullName } from '../../shared/people/profile';
import { useSession } from '../data/session';
import { Avatar } from '../ui/avatar';
import { CountBadge } from '../ui/count-badge';
import { Dialog } from '../ui/dialog';
import { AccountSummary } from './account-summary';
import { DESTINATIONS, useUnreadAt } from './destinations';
import type { OverlayProps } from './on-demand';
import { useInstall } from './use-install';

const row =
  'flex min-h-12 items-center gap-3.5 rounded-control px-3 font-semibold -outline-offset-2 hover:bg-ink/6 aria-[current]:bg-brand-soft aria-[current]:text-brand';
const icon = 'size-5 opacity-80';

export function PhoneMenu({ open, onClose }: OverlayProps) {
  const { me } = useSession();
  const unreadAt = useUnreadAt();
  const install = useInstall();
  return (
    <Dialog open={open} onClose={onClose} title="Menu" size="sm">
      {me && (
        <div className="flex items-center gap-3.5">
          <Avatar size="lg" name={fullName(me)} />
          <AccountSummary me={me} />
        </div>
      )}
      <nav aria-label="Menu" className="-mx-2 grid">
        {me?.onboarded &&
          DESTINATIONS.map((destination) => {
            const { to, label, icon: Icon } = destination;
            const { count, name } = unreadAt(destination);
            return (
              <NavLink key={to} to={to} aria-label={name} className={row}>
                <Icon aria-hidden className={icon} />
                <span className="flex-1">{label}</span>
                <CountBadge count={count} />
              </NavLink>
            );
          })}
        <hr className="mx-3 my-2" />
        {install && (
          <button
            type="button"
            className={row}
            onClick={() => {
              onClose();
              install();
            }}
          >
            <Download aria-hidden className={icon} />
            Install app
          </button>
        )}
        <Link to="/logout" className={row}>
          <LogOut aria-hidden className={icon} />
          Log Out
        </Link>
      </nav>
    </Dialog>
  );
}
