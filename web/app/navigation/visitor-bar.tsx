import { Menu } from 'lucide-react';
import { LanguageField } from '../../domain/language/language-field';
import { useLinkAndReturn, useOnAccountScreen } from '../../features/sign-in/return-path';
import { ButtonLink, IconButton } from '../../ui/button';
import { NavLink } from '../../ui/link';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { OnDemand, useOverlay } from '../../ui/loading/on-demand';
import { t } from '../../words/t';
import { visitorLinks } from './destinations';
import { barLinkClasses } from './nav-classes';

const VisitorMenu = lazyNamed(() => import('./phone-menus'), 'VisitorMenu');

/** The top bar's controls for someone who is signed out. */
export function VisitorBar() {
  const linkTo = useLinkAndReturn();
  const menu = useOverlay();
  if (useOnAccountScreen())
    return (
      <div className="ms-auto">
        <LanguageField hideLabel />
      </div>
    );
  return (
    <nav aria-label={t('Main')} className="flex shrink-0 grow items-center justify-end gap-1 md:ps-6">
      <div className="flex flex-1 gap-1 max-lg:hidden">
        {visitorLinks().map(({ to, label }) => (
          <NavLink key={to} to={to} className={barLinkClasses}>
            {label}
          </NavLink>
        ))}
      </div>
      <div className="max-lg:hidden">
        <LanguageField hideLabel />
      </div>
      <ButtonLink size="sm" variant="ghost" className="max-md:hidden" to={linkTo('/login')}>
        {t('Log In')}
      </ButtonLink>
      <ButtonLink size="sm" to={linkTo('/signup')}>
        {t('Sign Up FREE')}
      </ButtonLink>
      <IconButton
        icon={Menu}
        label={t('Menu')}
        aria-haspopup="dialog"
        className="-me-2 lg:hidden"
        onClick={menu.show}
      />
      <OnDemand overlay={VisitorMenu} {...menu} />
    </nav>
  );
}
