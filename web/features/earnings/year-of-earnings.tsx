import { Download } from 'lucide-react';
import { useState } from 'react';
import { earningsByYear, linesIn, type EarningsLine, type Sums } from '../../../shared/domain/fees/earnings';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { fullName } from '../../../shared/domain/people/person';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { earningsCsv, earningsFileName } from '../../../shared/words/earnings';
import { saveFile } from '../../ui/browser/save-file';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { SelectField } from '../../ui/fields/select-field';
import { formatExactMoney } from '../../words/formats';
import { locale, reader, t } from '../../words/t';

const monthName = (month: string) =>
  new Date(month).toLocaleDateString(locale(), { month: 'short', timeZone: 'UTC' });

function Row({ label, sums: { unpaid, paid, fees } }: { label: string; sums: Sums }) {
  return (
    <tr className="border-t *:py-2.5">
      <th scope="row" className="text-start [font-weight:inherit] first-letter:uppercase">
        {label}
      </th>
      {[paid, unpaid, fees].map((cents, column) => (
        <td key={column} className="ps-2">
          {formatExactMoney(cents)}
        </td>
      ))}
    </tr>
  );
}

export function YearOfEarnings({ lines }: { lines: EarningsLine<AgreementView>[] }) {
  const [chosen, choose] = useState('');
  const years = earningsByYear(lines);
  const shown = years.find(({ year }) => year === chosen) ?? years[0];
  if (!shown) return null;
  const { year, months, paid, fees } = shown;

  function download() {
    const csv = earningsCsv(linesIn(lines, year), ({ creator }) => fullName(creator), reader());
    saveFile(earningsFileName(year, reader()), new Blob([csv], { type: CSV_TYPE }));
  }

  return (
    <Card as="section" aria-label={t('Earnings in {year}', { year })} className="flex flex-col gap-4">
      <div className="flex items-start justify-between gap-4">
        <div>
          <h2 className="text-sm font-semibold text-muted">{t('Paid to you in {year}', { year })}</h2>
          <p className="text-3xl font-bold tabular-nums">{formatExactMoney(paid)}</p>
          {fees > 0 && paid > fees && (
            <p className="text-sm text-muted">
              {t('{amount} after fees', { amount: formatExactMoney(paid - fees) })}
            </p>
          )}
        </div>
        {years.length > 1 && (
          <SelectField
            hideLabel
            label={t('Year')}
            options={years.map((one) => ({ value: one.year, label: one.year }))}
            value={year}
            onChange={choose}
            className="w-28 shrink-0"
          />
        )}
      </div>
      <table aria-label={t('Earnings by month')} className="w-full text-end text-xs tabular-nums sm:text-sm">
        <thead className="text-muted">
          <tr className="*:pb-2 *:font-semibold *:not-first:ps-2">
            <th className="text-start">{t('Month')}</th>
            <th>{t('earnings::Paid')}</th>
            <th>{t('earnings::Unpaid')}</th>
            <th>{t('Fees')}</th>
          </tr>
        </thead>
        <tbody>
          {months.map((sums) => (
            <Row key={sums.month} label={monthName(sums.month)} sums={sums} />
          ))}
        </tbody>
        <tfoot className="font-bold">
          <Row label={year} sums={shown} />
        </tfoot>
      </table>
      <Button variant="secondary" icon={Download} className="sm:self-start" onClick={download}>
        {t('Download CSV')}
      </Button>
    </Card>
  );
}
