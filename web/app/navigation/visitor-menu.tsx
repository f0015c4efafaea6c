import { NavLink } from 'react-router-dom';
import { useLinkAndReturn } from '../../features/sign-in/return-path';
import { ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import type { DialogControl } from '../../ui/use-dialog';
import { VISITOR_DESTINATIONS } from './destinations';
import { menuIconClasses, menuRowClasses } from './nav-classes';

export function VisitorMenu({ open, onClose }: DialogControl) {
  const linkTo = useLinkAndReturn();
  return (
    <Dialog open={open} onClose={onClose} title="Menu" size="sm">
      <nav aria-label="Menu" className="-mx-2 grid">
        {VISITOR_DESTINATIONS.map(({ to, label, icon: Icon }) => (
          <NavLink key={to} to={to} className={menuRowClasses}>
            <Icon aria-hidden className={menuIconClasses} />
            {label}
          </NavLink>
        ))}
      </nav>
      <div className="grid gap-2">
        <ButtonLink to={linkTo('/signup')}>Sign Up FREE</ButtonLink>
        <ButtonLink variant="secondary" to={linkTo('/login')}>
          Log In
        </ButtonLink>
      </div>
    </Dialog>
  );
}
