import { NavLink } from 'react-router-dom';
import { BROWSE_KINDS } from './browse-kinds';
import type { Filters } from './use-browse-query';

/** The place goes along, since whoever looks for tasks in a town also looks for its people. */
export function BrowseTabs({ filters: { location, miles } }: { filters: Filters }) {
  const place = new URLSearchParams({ ...(location && { location }), ...(miles && { miles: `${miles}` }) });
  return (
    <nav aria-label="What to browse" className="-mt-3 flex shadow-[inset_0_-1px_var(--color-line)] sm:gap-2">
      {Object.values(BROWSE_KINDS).map(({ path, tab }) => (
        <NavLink
          key={path}
          to={{ pathname: path, search: place.toString() }}
          className="flex min-h-12 items-center justify-center rounded-t-lg border-b-3 border-transparent px-4 pt-0.75 font-semibold text-muted -outline-offset-2 transition-colors hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-brand max-sm:flex-1"
        >
          {tab}
        </NavLink>
      ))}
    </nav>
  );
}
