import { clsx } from 'clsx';
import { useAccount } from '../../session/account';
import { useOptionalSession } from '../../session/session';
import { Link } from '../../ui/link';
import { deferred } from '../../ui/loading/deferred';
import { LogoMark } from '../../ui/logo-mark';
import { t } from '../../words/t';
import { MissingPartsBanner } from './missing-parts-banner';

const MemberBar = deferred(() => import('../navigation/member-bar'), 'MemberBar');
const VisitorBar = deferred(() => import('../navigation/visitor-bar'), 'VisitorBar');
const ExpiredBanner = deferred(() => import('./expired-banner'), 'ExpiredBanner');
const SetAsideBanner = deferred(() => import('./set-aside-banner'), 'SetAsideBanner');
const ActingBanner = deferred(() => import('./acting-banner'), 'ActingBanner');
const TermsBanner = deferred(() => import('./terms-banner'), 'TermsBanner');
const UpdateBanner = deferred(() => import('./update-banner'), 'UpdateBanner');

/** With no banner it sets nothing, since a new value has the whole page styled again. */
function publishBannersHeight(bar: HTMLElement) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const banners = [...bar.querySelectorAll(':scope > :not([data-row])')];
    const height = banners.reduce((sum, banner) => sum + banner.getBoundingClientRect().height, 0);
    style.setProperty('--banners-height', height ? `${height}px` : null);
  });
  observer.observe(bar);
  return () => observer.disconnect();
}

export function TopBar({ name, onDraftsBack }: { name: string; onDraftsBack: () => void }) {
  const { identity, checking, config, owners, actingFor } = useAccount();
  const { onboarded, acceptedTerms: accepted } = useOptionalSession()?.me ?? {};
  const asksTerms =
    config?.terms &&
    !actingFor &&
    onboarded &&
    accepted?.every(({ version }) => version !== config.terms?.version);
  return (
    <header
      ref={publishBannersHeight}
      className="sticky top-0 z-40 border-b bg-surface pt-[env(safe-area-inset-top)]"
    >
      {Boolean(config?.sampleAccounts.length) && (
        <p className="bg-accent-soft py-0.5 text-center text-xs font-semibold text-accent-ink">
          {t('Demo: all people and tasks are samples')}
        </p>
      )}
      <div data-row className="gutter mx-auto flex h-(--top-row-height) max-w-6xl items-center gap-1">
        {/* A long name takes two lines. If even one word does not fit, it wraps out of sight and leaves the mark. */}
        <Link
          to="/"
          state="logo"
          className={clsx(
            'flex h-11 min-w-11 flex-wrap items-center gap-x-2 overflow-hidden rounded-control pe-1',
            checking && !config && 'invisible',
          )}
        >
          <LogoMark own={config?.look?.logo} className="my-1.5 size-8 md:my-1 md:size-9" />
          <span
            className={clsx(
              'line-clamp-2 grow basis-[min-content] text-lg/5 font-bold tracking-tight wrap-normal md:text-xl/5.5',
              identity && 'md:max-lg:sr-only',
            )}
          >
            {name}
          </span>
        </Link>
        {identity ? <MemberBar /> : !checking && <VisitorBar />}
      </div>
      <div aria-live="polite">
        {owners && <ActingBanner />}
        <MissingPartsBanner />
        <ExpiredBanner />
        {identity && <SetAsideBanner onDraftsBack={onDraftsBack} />}
        {asksTerms && <TermsBanner again={Boolean(accepted?.length)} />}
        <UpdateBanner />
      </div>
    </header>
  );
}
