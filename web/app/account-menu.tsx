import { ChevronDown, CircleHelp, Download, LogOut } from 'lucide-react';
import { fullName } from '../../shared/people/profile';
import { useSession } from '../data/session';
import { PersonAvatar } from '../parts/person-avatar';
import { Menu, MenuDivider, MenuItem } from '../ui/menu';
import { AccountSummary } from './account-summary';
import { useDestinationsIn } from './destinations';
import { useInstall } from './use-install';

export function AccountMenu() {
  const destinationsIn = useDestinationsIn();
  const { me } = useSession();
  const install = useInstall();
  const name = me?.firstName || me?.email || 'Account';
  return (
    <Menu
      label={`Account menu: ${name}`}
      header={me && <AccountSummary me={me} />}
      trigger={
        <>
          <PersonAvatar pictureId={me?.picture?.id} size="sm" name={me ? fullName(me) : ''} />
          <span dir="auto" className="max-w-28 truncate text-sm max-lg:hidden">
            {name}
          </span>
          <ChevronDown aria-hidden className="size-4 text-muted max-lg:hidden" />
        </>
      }
    >
      {destinationsIn('account').map(({ to, label, icon }) => (
        <MenuItem key={to} to={to} icon={icon}>
          {label}
        </MenuItem>
      ))}
      <MenuItem to="/help" icon={CircleHelp}>
        Help Center
      </MenuItem>
      {install && (
        <MenuItem icon={Download} onClick={install}>
          Install app
        </MenuItem>
      )}
      <MenuDivider />
      <MenuItem to="/logout" icon={LogOut}>
        Log Out
      </MenuItem>
    </Menu>
  );
}
