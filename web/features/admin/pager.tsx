import type { MouseEvent } from 'react';
import { Button } from '../../ui/button';
import type { Paging } from './use-pages';

export function Pager({ page, more, turnTo }: Paging) {
  if (page === 0 && !more) return null;

  // Reading starts again from the top, and the button that was pressed may be gone.
  function turn(event: MouseEvent, by: number) {
    event.currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
    scrollTo(0, 0);
    turnTo(page + by);
  }

  return (
    <nav aria-label="Pages" className="flex items-center justify-between gap-3 sm:justify-end">
      <Button variant="secondary" size="sm" disabled={page === 0} onClick={(event) => turn(event, -1)}>
        Previous
      </Button>
      <span className="text-sm text-muted">Page {page + 1}</span>
      <Button variant="secondary" size="sm" disabled={!more} onClick={(event) => turn(event, 1)}>
        Next
      </Button>
    </nav>
  );
}
