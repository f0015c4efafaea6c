import { spending, spendingIn } from '../../../shared/domain/spending/spending';
import { useQuery } from '../../queries/use-query';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { formatExactMoney } from '../../words/formats';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';
import { AmountBars } from './amount-bars';
import { readSpending } from './read-spending';

/** What one property has cost. */
export function SpendingOf({ propertyId }: { propertyId: string }) {
  const lines = useQuery(readSpending, []);
  if (!lines) return null;
  const { amount, jobs, categories, years } = spending(spendingIn(lines, { propertyId }));
  return (
    <TitledSection
      title={t('Spending')}
      aside={jobs > 0 && <p className="text-xl font-bold tabular-nums">{formatExactMoney(amount)}</p>}
    >
      {jobs ? (
        <>
          <AmountBars
            label={t('By category')}
            bars={categories.map((sum) => ({ ...sum, key: sum.category, label: categoryName(sum.category) }))}
          />
          {years.length > 1 && (
            <div className="border-t pt-4">
              <AmountBars
                label={t('By year')}
                bars={years.map((sum) => ({ ...sum, key: sum.year, label: sum.year }))}
              />
            </div>
          )}
          <TextLink
            standalone
            className="-my-2 self-start text-sm"
            to={`/spending?year=all&property=${propertyId}`}
          >
            {t('See every payment')}
          </TextLink>
        </>
      ) : (
        <p className="-mt-2 text-sm text-muted">{t('Nothing has been paid for work here yet.')}</p>
      )}
    </TitledSection>
  );
}
