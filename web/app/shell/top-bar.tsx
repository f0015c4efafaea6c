import { clsx } from 'clsx';
import { useAccount } from '../../session/account';
import { Link } from '../../ui/link';
import { LogoMark } from '../../ui/logo-mark';
import { MemberBar } from '../navigation/member-bar';
import { VisitorBar } from '../navigation/visitor-bar';
import { ExpiredBanner } from './expired-banner';
import { SetAsideBanner } from './set-aside-banner';
import { UpdateBanner } from './update-banner';

function publishHeight(bar: HTMLElement) {
  const observer = new ResizeObserver(() => {
    document.documentElement.style.setProperty('--top-bar-height', `${bar.getBoundingClientRect().height}px`);
  });
  observer.observe(bar);
  return () => observer.disconnect();
}

export function TopBar({ name, onDraftsBack }: { name: string; onDraftsBack: () => void }) {
  const { identity, checking, config } = useAccount();
  return (
    <header
      ref={publishHeight}
      className="sticky top-0 z-40 border-b bg-surface pt-[env(safe-area-inset-top)]"
    >
      {Boolean(config?.sampleAccounts.length) && (
        <p className="bg-accent-soft py-0.5 text-center text-xs font-semibold text-accent-ink">
          Demo: all people and tasks are samples
        </p>
      )}
      <div className="gutter mx-auto flex h-14 max-w-6xl items-center gap-1 md:h-16">
        {/* A name that does not fit wraps out of sight, and leaves the mark. */}
        <Link
          to="/"
          className="flex h-11 min-w-11 flex-wrap items-center gap-x-2 overflow-hidden rounded-control pe-1"
        >
          <LogoMark className="my-1.5 size-8 md:my-1 md:size-9" />
          <span
            className={clsx(
              'text-lg whitespace-nowrap font-bold tracking-tight md:text-xl',
              identity && 'md:max-lg:sr-only',
            )}
          >
            {name}
          </span>
        </Link>
        {identity ? <MemberBar /> : !checking && <VisitorBar />}
      </div>
      <div aria-live="polite">
        <ExpiredBanner />
        {identity && <SetAsideBanner onDraftsBack={onDraftsBack} />}
        <UpdateBanner />
      </div>
    </header>
  );
}
