import { CircleHelp, Download, Languages, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useInstall } from '../../domain/install/use-install';
import { changeLanguage, otherLanguages } from '../../domain/language/language-field';
import { useSession } from '../../session/session';
import { Menu, MenuDivider, MenuItem } from '../../ui/overlays/menu';
import { t } from '../../words/t';
import { AccountSummary } from './account-summary';
import { useLinksIn } from './destinations';
import { useTools } from './use-tools';

export function AccountMenu(button: { label: string; trigger: ReactNode }) {
  const { me } = useSession();
  const install = useInstall();
  return (
    <Menu startOpen {...button} header={me && <AccountSummary me={me} />}>
      {useLinksIn('account', useTools()).map(({ to, label, icon }) => (
        <MenuItem key={to} to={to} icon={icon}>
          {label}
        </MenuItem>
      ))}
      <MenuItem to="/help" icon={CircleHelp}>
        {t('Help Center')}
      </MenuItem>
      {install && (
        <MenuItem icon={Download} onClick={install}>
          {t('Install App')}
        </MenuItem>
      )}
      {otherLanguages().map(({ value, label }) => (
        <MenuItem key={value} icon={Languages} onClick={() => changeLanguage(value)}>
          <span lang={value}>{label}</span>
        </MenuItem>
      ))}
      <MenuDivider />
      <MenuItem to="/logout" icon={LogOut}>
        {t('Log Out')}
      </MenuItem>
    </Menu>
  );
}
