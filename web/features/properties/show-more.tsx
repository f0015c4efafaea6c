import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { t } from '../../words/t';

/** Draws a long list a page at a time. */
export function ShowMore<Item>({
  items,
  page,
  children,
}: {
  items: Item[];
  page: number;
  children: (shown: Item[]) => ReactNode;
}) {
  const [limit, setLimit] = useState(page);
  return (
    <>
      {children(items.slice(0, limit))}
      {items.length > limit && (
        <div className="flex flex-col items-center gap-2">
          <p className="text-sm text-muted">
            {t('Showing {shown, number} of {total, number}', { shown: limit, total: items.length })}
          </p>
          <Button variant="secondary" onClick={() => setLimit(limit + 2 * page)}>
            {t('Show More')}
          </Button>
        </div>
      )}
    </>
  );
}
