import { CircleHelp, Download, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../../session/session';
import { Menu, MenuDivider, MenuItem } from '../../ui/menu';
import { AccountSummary } from './account-summary';
import { useDestinationsIn } from './destinations';
import { useInstall } from '../../domain/install/use-install';

export function AccountMenu(button: { label: string; trigger: ReactNode }) {
  const destinationsIn = useDestinationsIn();
  const { me } = useSession();
  const install = useInstall();
  return (
    <Menu startOpen {...button} header={me && <AccountSummary me={me} />}>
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
