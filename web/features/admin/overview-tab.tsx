import type { Activity, Overview } from '../../../shared/domain/admin/answers';
import type { Step } from '../../../shared/domain/admin/period';
import { Card } from '../../ui/card';
import { counted } from '../../ui/counted';
import { Disclosure } from '../../ui/disclosure';
import { TextLink } from '../../ui/text-link';
import { locale, t } from '../../words/t';
import { BarChart } from './bar-chart';
import { PeriodReport } from './period';
import { dayLabel, waitLabel } from './time-labels';

const whole = (count: number) => count.toLocaleString(locale());

const MEASURES: { key: keyof Activity; title: string; column: string; format: typeof whole }[] = [
  { key: 'tasks', title: 'Tasks posted', column: 'Tasks', format: whole },
  { key: 'bids', title: 'Bids placed', column: 'Bids', format: whole },
  { key: 'hires', title: 'Hires', column: 'Hires', format: whole },
  {
    key: 'medianSecondsToFirstBid',
    title: 'Median time to first bid',
    column: 'First bid',
    format: waitLabel,
  },
];

const STEP_LABELS: Record<Step, (day: string) => string> = {
  day: (day) => dayLabel(day, { month: 'short', day: 'numeric' }),
  week: (day) => `Week of ${STEP_LABELS.day(day)}`,
  month: (day) => dayLabel(day, { month: 'short', year: 'numeric' }),
};

const figure = (value: number | null, format: typeof whole) => (value === null ? t('None') : format(value));

export function OverviewTab() {
  return (
    <PeriodReport<Overview> name="overview" initial={t('Last 30 days')}>
      {({ queues, totals, series, step }) => (
        <>
          <div className="-my-2 flex flex-wrap gap-x-5">
            <TextLink standalone to="?tab=verifications">
              {counted(queues.verifications, 'verification')} waiting
            </TextLink>
            <TextLink standalone to="?tab=reports">
              {counted(queues.reports, 'open report')}
            </TextLink>
            <TextLink standalone to="?tab=disputes">
              {counted(queues.disputes, 'open dispute')}
            </TextLink>
          </div>
          <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
            {MEASURES.map(({ key, title, format }) => (
              <BarChart
                key={key}
                title={title}
                headline={figure(totals[key], format)}
                bars={series.map((part) => ({ label: STEP_LABELS[step](part.day), value: part[key] }))}
                format={format}
              />
            ))}
          </div>
          <Card flush className="px-4 py-1 sm:px-5">
            <Disclosure title={t('Show as a table')}>
              <ActivityTable series={series} step={step} />
            </Disclosure>
          </Card>
        </>
      )}
    </PeriodReport>
  );
}

function ActivityTable({ series, step }: Pick<Overview, 'series' | 'step'>) {
  return (
    <table aria-label={`Activity by ${step}`} className="w-full text-end text-sm tabular-nums">
      <thead className="text-muted">
        <tr className="*:py-2 *:font-semibold">
          <th className="text-start capitalize">{step}</th>
          {MEASURES.map(({ column }) => (
            <th key={column} className="ps-2">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {series.map((part) => (
          <tr key={part.day} className="border-t *:py-2">
            <th scope="row" className="text-start font-normal">
              {STEP_LABELS[step](part.day)}
            </th>
            {MEASURES.map(({ key, format }) => (
              <td key={key}>{figure(part[key], format)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
