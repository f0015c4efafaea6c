import { Fragment, Suspense, useEffect, useReducer, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useBrandName } from '../../session/account';
import { useOptionalSession } from '../../session/session';
import { TitleSuffix } from '../../ui/browser/document-title';
import { deferred } from '../../ui/loading/deferred';
import { ErrorBoundary } from '../../ui/loading/error-boundary';
import { errorPage } from '../../ui/loading/error-page';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { dismissUnlessFarewell } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { TopBar } from './top-bar';
import { useLook } from './use-look';
import { usePageChange } from './use-page-change';
import './shell.css';

const TabBar = deferred(() => import('../navigation/tab-bar'), 'TabBar');
const Toaster = deferred(() => import('../../ui/overlays/toaster'), 'Toaster');

export function Shell({ children }: { children: ReactNode }) {
  const name = useBrandName();
  const onboarded = useOptionalSession()?.me?.onboarded;
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // A form reads its draft once, so it has to start again to show one that was put back.
  const [start, startAgain] = useReducer((count: number) => count + 1, 0);
  usePageChange(main);
  useLook();

  // The shell is mounted anew for each user, and one user's toast is not for the next.
  useEffect(() => dismissUnlessFarewell, []);

  return (
    <TitleSuffix value={name}>
      <a
        href="#main"
        onClick={(event) => {
          event.preventDefault();
          main.current?.focus();
        }}
        className="fixed start-3 top-2 z-45 flex min-h-11 items-center rounded-control bg-brand px-4 font-semibold text-on-brand not-focus:-translate-y-20"
      >
        {t('Skip to content')}
      </a>
      <TopBar name={name} onDraftsBack={startAgain} />
      <main ref={main} id="main" tabIndex={-1} className="pb-(--tab-bar-height) outline-none">
        <ErrorBoundary resetKey={pathname} fallback={errorPage}>
          <Suspense fallback={<PageSkeleton />}>
            <Fragment key={start}>{children}</Fragment>
          </Suspense>
        </ErrorBoundary>
      </main>
      {onboarded && (
        <div
          data-tab-bar
          className="fixed inset-x-0 bottom-0 z-40 h-(--tab-bar-height) border-t bg-surface px-1 pb-[env(safe-area-inset-bottom)]"
        >
          <TabBar />
        </div>
      )}
      <Toaster />
    </TitleSuffix>
  );
}
