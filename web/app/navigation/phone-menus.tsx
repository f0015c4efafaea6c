import { CircleHelp, Download, LogOut, type LucideIcon } from 'lucide-react';
import { useInstall } from '../../domain/install/use-install';
import { LanguageField } from '../../domain/language/language-field';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { useLinkAndReturn } from '../../features/sign-in/return-path';
import { useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { CountBadge } from '../../ui/count-badge';
import { NavLink, type LinkProps } from '../../ui/link';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { AccountSummary } from './account-summary';
import { useLinksIn, visitorLinks } from './destinations';
import { currentClasses } from './nav-classes';
import { useTools } from './use-tools';

const menuRowClasses = `flex min-h-12 items-center gap-3.5 rounded-control px-3 font-semibold -outline-offset-2 hover:bg-ink/6 ${currentClasses}`;

const menuIconClasses = 'size-5 opacity-80';

function MenuRow({
  icon: Icon,
  label,
  count = 0,
  ...link
}: LinkProps & { icon: LucideIcon; label: string; count?: number }) {
  return (
    <NavLink {...link} className={menuRowClasses}>
      <Icon aria-hidden className={menuIconClasses} />
      <span className="flex-1">{label}</span>
      <CountBadge count={count} />
    </NavLink>
  );
}

export function PhoneMenu({ open, onClose }: DialogControl) {
  const { me } = useSession();
  const install = useInstall();
  return (
    <Dialog open={open} onClose={onClose} title={t('Menu')} size="sm">
      {me && (
        <div className="flex items-center gap-3.5">
          <PersonAvatar pictureId={me.picture?.id} size="lg" name={fullName(me)} />
          <AccountSummary me={me} />
        </div>
      )}
      <nav aria-label={t('Menu')} className="-mx-2 grid">
        {useLinksIn('menu', useTools()).map(({ to, label, icon, count, name }) => (
          <MenuRow key={to} aria-label={name} {...{ to, icon, label, count }} />
        ))}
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
            {t('Install App')}
          </button>
        )}
        <MenuRow to="/help" icon={CircleHelp} label={t('Help Center')} />
        <MenuRow to="/logout" icon={LogOut} label={t('Log Out')} />
      </nav>
      <LanguageField hideLabel />
    </Dialog>
  );
}

export function VisitorMenu({ open, onClose }: DialogControl) {
  const linkTo = useLinkAndReturn();
  return (
    <Dialog open={open} onClose={onClose} title={t('Menu')} size="sm">
      <nav aria-label={t('Menu')} className="-mx-2 grid">
        {visitorLinks().map(({ to, label, icon }) => (
          <MenuRow key={to} {...{ to, icon, label }} />
        ))}
      </nav>
      <LanguageField hideLabel />
      <div className="grid gap-2">
        <ButtonLink to={linkTo('/signup')}>{t('Sign Up FREE')}</ButtonLink>
        <ButtonLink variant="secondary" to={linkTo('/login')}>
          {t('Log In')}
        </ButtonLink>
      </div>
    </Dialog>
  );
}
