import { useLocation } from 'react-router-dom';
import { msg } from '../../../shared/values/words/message';
import { NavLink } from '../../ui/link';
import { t } from '../../words/t';

export const BROWSE_TABS = {
  tasks: { path: '/browse', tab: msg('Tasks') },
  doers: { path: '/browse-doers', tab: msg('Doers') },
  creators: { path: '/browse-creators', tab: msg('Creators') },
  map: { path: '/map', tab: msg('Map') },
};

/** The place goes along, since whoever looks for tasks in a town also looks for its people. */
export function BrowseNav({ location, miles }: { location: string; miles: number | null }) {
  const place = new URLSearchParams({ ...(location && { location }), ...(miles && { miles: `${miles}` }) });
  const { pathname, search } = useLocation();
  // The list and the map show the same tasks, so the whole search goes between them.
  const showsTasks = (path: string) => path === BROWSE_TABS.tasks.path || path === BROWSE_TABS.map.path;
  return (
    <nav
      aria-label={t('What to browse')}
      className="-mt-3 flex flex-wrap shadow-[inset_0_-1px_var(--color-line)] sm:gap-2"
    >
      {Object.values(BROWSE_TABS).map(({ path, tab }) => (
        <NavLink
          key={path}
          to={{
            pathname: path,
            search: showsTasks(pathname) && showsTasks(path) ? search : place.toString(),
          }}
          className="flex min-h-12 items-center justify-center rounded-t-lg border-b-3 border-transparent px-1 pt-0.75 font-semibold whitespace-nowrap text-muted -outline-offset-2 transition-colors hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-brand max-sm:flex-auto sm:px-4"
        >
          {t(tab)}
        </NavLink>
      ))}
    </nav>
  );
}
