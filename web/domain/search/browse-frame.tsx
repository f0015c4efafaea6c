import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { msg } from '../../../shared/values/words/message';
import { useDocumentTitle } from '../../ui/browser/document-title';
import { NavLink } from '../../ui/link';
import { t } from '../../words/t';

export const BROWSE_TABS = {
  tasks: { path: '/browse', tab: msg('Tasks') },
  doers: { path: '/browse-doers', tab: msg('Doers') },
  creators: { path: '/browse-creators', tab: msg('Creators') },
  map: { path: '/map', tab: msg('Map') },
};

interface Where {
  location: string;
  miles: number | null;
}

/** The place goes along, since whoever looks for tasks in a town also looks for its people. */
function BrowseNav({ location, miles }: Where) {
  const place = new URLSearchParams({ ...(location && { location }), ...(miles && { miles: `${miles}` }) });
  const { pathname, search } = useLocation();
  // The list and the map show the same tasks, so the whole search goes between them.
  const showsTasks = (path: string) => path === BROWSE_TABS.tasks.path || path === BROWSE_TABS.map.path;
  return (
    <nav aria-label={t('What to browse')} className="flex flex-wrap max-sm:grow">
      {Object.values(BROWSE_TABS).map(({ path, tab }) => (
        <NavLink
          key={path}
          to={{
            pathname: path,
            search: showsTasks(pathname) && showsTasks(path) ? search : place.toString(),
          }}
          className="flex min-h-11 items-center justify-center rounded-t-lg border-b-3 border-transparent px-1 pt-0.75 font-semibold whitespace-nowrap text-muted -outline-offset-2 transition-colors hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-brand max-sm:flex-auto sm:min-h-13 sm:px-4"
        >
          {t(tab)}
        </NavLink>
      ))}
    </nav>
  );
}

interface BrowseFrameProps {
  title: string;
  where: Where;
  /** How many were found. */
  count?: ReactNode;
  children: ReactNode;
}

/** On a phone the tabs stand for the heading, which leaves the screen to the results. */
export function BrowseFrame({ title, where, count, children }: BrowseFrameProps) {
  useDocumentTitle(title);
  return (
    <div className="gutter mx-auto flex w-full max-w-6xl flex-col gap-2 pb-10 sm:gap-5 sm:pt-6 sm:pb-16">
      <div className="flex flex-wrap items-center justify-between gap-x-6 shadow-[inset_0_-1px_var(--color-line)]">
        <div className="flex items-baseline gap-3 max-sm:sr-only">
          <h1 tabIndex={-1} className="text-2xl font-bold outline-none">
            {title}
          </h1>
          <p aria-live="polite" className="text-sm text-muted">
            {count}
          </p>
        </div>
        <BrowseNav {...where} />
      </div>
      {children}
    </div>
  );
}
