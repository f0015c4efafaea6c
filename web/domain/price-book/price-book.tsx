import { LockKeyhole } from 'lucide-react';
import { typedMoney, type Cents } from '../../../shared/values/money/money';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { monthLabel } from '../time/date-labels';
import { pastPrices, type PriceQuery } from './past-prices';

const MOST_SHOWN = 3;

interface PriceBookProps extends PriceQuery {
  onPick: (dollars: string) => void;
}

export function PriceBook({ onPick, ...query }: PriceBookProps) {
  const { userId } = useSession();
  const agreements = useQuery(async (replica) => views(await replica.rows('agreements').toArray()), []);
  const book = agreements && pastPrices(agreements, userId, query);
  if (!book) return null;
  const { prices, typical } = book;
  const heading = query.side === 'paid' ? t('What you paid before') : t('What you won before');

  const row = (key: string, title: string, detail: string, amount: Cents) => (
    <li key={key}>
      <button
        type="button"
        onClick={() => onPick(typedMoney(amount))}
        className="group flex min-h-11 w-full items-center gap-3 rounded-lg py-1 text-start"
      >
        <span className="min-w-0 flex-1">
          <bdi className="block truncate font-medium">{title}</bdi>{' '}
          <span className="block text-xs text-muted">{detail}</span>
        </span>{' '}
        <span className="shrink-0 font-semibold text-brand tabular-nums group-hover:underline">
          {t('Use {price}', { price: formatMoney(amount) })}
        </span>
      </button>
    </li>
  );

  return (
    <section aria-label={heading} className="rounded-control bg-sunken px-3 pt-2.5 pb-1 text-sm">
      <p className="flex items-center gap-1.5 text-xs font-semibold text-muted">
        <LockKeyhole aria-hidden className="size-3.5" />
        {heading}. {t('Only you see this.')}
      </p>
      <ul className="divide-y">
        {typical.jobs > 1 &&
          row(
            'typical',
            t('Typical'),
            typical.similar
              ? t('{count, plural, one {Of # similar job} other {Of # similar jobs}}', {
                  count: typical.jobs,
                })
              : t('{count, plural, one {Of # job in this category} other {Of # jobs in this category}}', {
                  count: typical.jobs,
                }),
            typical.amount,
          )}
        {prices
          .slice(0, MOST_SHOWN)
          .map(({ id, title, at, amount }) => row(id, title, monthLabel(at), amount))}
      </ul>
    </section>
  );
}
