import type { ReactNode } from 'react';
import { Loaded } from './loaded';
import { Pager } from './pager';
import type { Pages } from './use-pages';

interface PagedListProps<Row> {
  pages: Pages<Row>;
  empty: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

export function PagedList<Row>({ pages, empty, children }: PagedListProps<Row>) {
  return (
    <>
      <Loaded fetched={pages}>{(rows) => (rows.length ? children(rows) : empty)}</Loaded>
      <Pager {...pages} />
    </>
  );
}
