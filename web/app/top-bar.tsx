import { Link } from 'react-router-dom';
import { useAccount } from '../data/account';
import { useLinkAndReturn, useOnAccountScreen } from '../features/account/return-path';
import { ButtonLink } from '../ui/button';
import { LogoMark } from '../ui/logo-mark';
import { ExpiredBanner } from './expired-banner';
import { MemberBar } from './member-bar';
import { UpdateBanner } from './update-banner';

function publishHeight(bar: HTMLElement) {
  const observer = new ResizeObserver(() => {
    document.documentElement.style.setProperty('--top-bar-height', `${bar.getBoundingClientRect().height}px`);
  });
  observer.observe(bar);
  return () => observer.disconnect();
}

export function TopBar({ name }: { name: string }) {
  const { identity, checking } = useAccount();
  return (
    <header
      ref={publishHeight}
      className="sticky top-0 z-40 border-b bg-surface pt-[env(safe-area-inset-top)]"
    >
      <div className="gutter mx-auto flex h-14 max-w-6xl items-center gap-1 md:h-16">
        <Link to="/" className="flex min-h-11 min-w-11 items-center gap-2 rounded-control pe-1">
          <LogoMark className="size-8 md:size-9" />
          <span className="truncate text-lg font-bold tracking-tight md:text-xl">{name}</span>
        </Link>
        {identity ? <MemberBar /> : !checking && <VisitorLinks />}
      </div>
      <div aria-live="polite">
        <ExpiredBanner />
        <UpdateBanner />
      </div>
    </header>
  );
}

function VisitorLinks() {
  const linkTo = useLinkAndReturn();
  if (useOnAccountScreen()) return null;
  return (
    <nav aria-label="Main" className="ms-auto flex shrink-0 gap-1">
      <ButtonLink size="sm" variant="ghost" to={linkTo('/login')}>
        Log In
      </ButtonLink>
      <ButtonLink size="sm" to={linkTo('/signup')}>
        Sign Up FREE
      </ButtonLink>
    </nav>
  );
}
