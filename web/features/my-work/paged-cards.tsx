import { Fragment, useState, type ReactNode } from 'react';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useHeld } from '../../ui/browser/use-held';
import { Button } from '../../ui/button';
import { SkeletonList } from '../../ui/loading/skeleton';
import { t } from '../../words/t';

const PAGE = 20;

interface PagedCardsProps<Card> {
  label: string;
  ids: string[];
  /** Everything that one card shows. It is read only for the cards on the page. */
  read: (replica: Replica, id: string) => Promise<Card | null>;
  card: (card: Card) => ReactNode;
}

export function PagedCards<Card>({ label, ids, read, card }: PagedCardsProps<Card>) {
  const [limit, setLimit] = useState(PAGE);
  const shown = ids.slice(0, limit);
  const cards = useHeld(
    useQuery(
      (replica) => Promise.all(shown.map(async (id) => ({ id, value: await read(replica, id) }))),
      shown,
    ),
  );
  if (!cards) return <SkeletonList count={Math.min(ids.length, 3)} />;

  return (
    <>
      <ul aria-label={label} className="flex flex-col gap-4">
        {cards.map(({ id, value }) => (
          <Fragment key={id}>{value && card(value)}</Fragment>
        ))}
      </ul>
      {ids.length > limit && (
        <div className="mt-5 flex flex-col items-center gap-2">
          <p className="text-sm text-muted">
            {t('Showing {shown, number} of {total, number}', { shown: limit, total: ids.length })}
          </p>
          <Button variant="secondary" onClick={() => setLimit(limit + PAGE)}>
            {t('Show More')}
          </Button>
        </div>
      )}
    </>
  );
}
