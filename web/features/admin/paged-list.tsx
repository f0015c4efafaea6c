import { useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { useFetched } from '../../queries/use-fetched';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { t } from '../../words/t';
import { Loaded } from './loaded';

export const PAGE_SIZE = 25;

interface Paging {
  /** From 0. */
  page: number;
  more: boolean;
  turnTo: (page: number) => void;
}

interface PagedListProps<Row> {
  name: string;
  query?: Record<string, string>;
  empty: ComponentProps<typeof EmptyState>;
  children: (rows: Row[]) => ReactNode;
}

/** A list under `/api/admin`, a page at a time. A new query starts from its first page. */
export function PagedList<Row>({ name, query = {}, empty, children }: PagedListProps<Row>) {
  const list = JSON.stringify(query);
  const [turned, setTurned] = useState({ list, page: 0 });
  const page = turned.list === list ? turned.page : 0;
  // One row more than a page tells whether there is a next one.
  const window = { limit: String(PAGE_SIZE + 1), offset: String(page * PAGE_SIZE) };
  const fetched = useFetched<Row[]>(`/api/admin/${name}?${new URLSearchParams({ ...query, ...window })}`);
  const turnTo = (page: number) => setTurned({ list, page });

  if (turned.list !== list) turnTo(0);
  else if (page > 0 && fetched.data?.length === 0) turnTo(page - 1);
  const more = (fetched.data?.length ?? 0) > PAGE_SIZE;
  return (
    <>
      <Loaded fetched={fetched}>
        {(rows) => (rows.length ? children(rows.slice(0, PAGE_SIZE)) : <EmptyState {...empty} />)}
      </Loaded>
      <Pager {...{ page, more, turnTo }} />
    </>
  );
}

export function Pager({ page, more, turnTo }: Paging) {
  if (page === 0 && !more) return null;

  // Reading starts again from the top, and the button that was pressed may be gone.
  function turn(event: MouseEvent, by: number) {
    event.currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
    scrollTo(0, 0);
    turnTo(page + by);
  }

  return (
    <nav aria-label={t('Pages')} className="flex items-center justify-between gap-3 sm:justify-end">
      <Button variant="secondary" size="sm" disabled={page === 0} onClick={(event) => turn(event, -1)}>
        {t('Previous')}
      </Button>
      <span className="text-sm text-muted">{t('Page {number}', { number: page + 1 })}</span>
      <Button variant="secondary" size="sm" disabled={!more} onClick={(event) => turn(event, 1)}>
        {t('Next')}
      </Button>
    </nav>
  );
}
