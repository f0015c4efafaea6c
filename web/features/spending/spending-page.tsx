import { ChartBarBig, Download } from 'lucide-react';
import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { fullName } from '../../../shared/domain/people/person';
import { spending, spendingIn, type SpendingLine } from '../../../shared/domain/spending/spending';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { spendingCsv, spendingFileName } from '../../../shared/words/spending';
import { AmountBars, type AmountBar } from '../../domain/spending/amount-bars';
import { readSpending } from '../../domain/spending/read-spending';
import { useQuery } from '../../queries/use-query';
import { useFirstSync } from '../../session/session';
import { saveFile } from '../../ui/browser/save-file';
import { useAddress } from '../../ui/browser/use-address';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SelectField } from '../../ui/fields/select-field';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { TitledSection } from '../../ui/titled-section';
import { formatExactMoney } from '../../words/formats';
import { categoryName } from '../../words/names';
import { locale, reader, t } from '../../words/t';
import { PaymentLines } from './payment-lines';

const ALL = 'all';
const FIRST_BARS = 10;

function Chart({ title, bars }: { title: string; bars: AmountBar[] }) {
  const [whole, setWhole] = useState(false);
  return (
    <TitledSection title={title}>
      <AmountBars label={title} bars={whole ? bars : bars.slice(0, FIRST_BARS)} />
      {!whole && bars.length > FIRST_BARS && (
        <Button variant="ghost" size="sm" className="-mb-2" onClick={() => setWhole(true)}>
          {t('Show More')}
        </Button>
      )}
    </TitledSection>
  );
}

function Spent({ lines }: { lines: SpendingLine<AgreementView>[] }) {
  const [params, setParams] = useAddress();
  const ever = spending(lines);
  const properties = ever.properties
    .flatMap(({ property }) => property ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, locale(), { numeric: true }));
  const years = ever.years.map((one) => one.year);
  const asked = params.get('year');
  const year = asked === ALL ? '' : (years.find((one) => one === asked) ?? years[0] ?? '');
  const propertyId = properties.find(({ id }) => id === params.get('property'))?.id ?? '';
  const chosen = spendingIn(lines, { year, propertyId });
  const sums = spending(chosen);
  const having = (name: string, value: string) =>
    new URLSearchParams({ ...Object.fromEntries(params), [name]: value });
  const byProperty = properties.length > 0 && !propertyId;

  function download() {
    const csv = spendingCsv(chosen, ({ doer }) => fullName(doer), reader());
    saveFile(spendingFileName(year, reader()), new Blob([csv], { type: CSV_TYPE }));
  }

  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div aria-live="polite">
          <h2 className="text-sm font-semibold text-muted">
            {year ? t('Spent in {year}', { year }) : t('Spent in all years')}
          </h2>
          <p className="text-4xl font-bold tabular-nums">{formatExactMoney(sums.amount)}</p>
          <p className="text-sm text-muted">
            {t('{count, plural, one {# job} other {# jobs}}', { count: sums.jobs })}
          </p>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow print:hidden">
          {properties.length > 0 && (
            <SelectField
              hideLabel
              label={t('Property')}
              options={[
                { value: ALL, label: t('All properties') },
                ...properties.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={propertyId || ALL}
              onChange={(value) => setParams(having('property', value))}
              className="w-full sm:w-56"
            />
          )}
          {years.length > 1 && (
            <SelectField
              hideLabel
              label={t('Year')}
              options={[
                ...years.map((value) => ({ value, label: value })),
                { value: ALL, label: t('All years') },
              ]}
              value={year || ALL}
              onChange={(value) => setParams(having('year', value))}
              className="w-40"
            />
          )}
          <Button variant="secondary" icon={Download} onClick={download}>
            {t('Download CSV')}
          </Button>
        </div>
      </div>
      {chosen.length ? (
        <>
          <div className="grid items-start gap-5 sm:gap-6 md:gap-x-10 md:auto-cols-fr md:grid-flow-col">
            {byProperty && (
              <Chart
                title={t('By property')}
                bars={sums.properties.map(({ property, ...sum }) =>
                  property
                    ? {
                        ...sum,
                        key: property.id,
                        label: property.name,
                        to: `?${having('property', property.id)}`,
                      }
                    : { ...sum, key: '', label: t('No property') },
                )}
              />
            )}
            <div className="flex min-w-0 flex-col gap-5 sm:gap-6">
              <Chart
                title={t('By category')}
                bars={sums.categories.map((sum) => ({
                  ...sum,
                  key: sum.category,
                  label: categoryName(sum.category),
                }))}
              />
              {years.length > 1 && (
                <Chart
                  title={t('By year')}
                  bars={spending(spendingIn(lines, { propertyId })).years.map((sum) => ({
                    ...sum,
                    key: sum.year,
                    label: sum.year,
                  }))}
                />
              )}
            </div>
          </div>
          <PaymentLines lines={chosen} />
        </>
      ) : (
        <EmptyState icon={ChartBarBig} title={t('Nothing was paid for this property in {year}.', { year })} />
      )}
    </>
  );
}

export function SpendingPage() {
  const firstSync = useFirstSync();
  const lines = useQuery(readSpending, []);
  return (
    <Page title={t('Spending')} subtitle={t('What you paid, less refunds, by the day of payment.')}>
      {!lines || firstSync ? (
        <SkeletonList count={2} />
      ) : lines.length ? (
        <Spent lines={lines} />
      ) : (
        <EmptyState
          icon={ChartBarBig}
          title={t('No spending yet')}
          text={t('Payments that you record, or make by card, add up here.')}
          action={<ButtonLink to="/my-tasks">{t('My Tasks')}</ButtonLink>}
        />
      )}
    </Page>
  );
}
