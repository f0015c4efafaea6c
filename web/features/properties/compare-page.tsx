import clsx from 'clsx';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { propertyPath } from '../../../shared/domain/properties/property-path';
import { compareReports, type ComparedItem } from '../../../shared/domain/work-reports/compare';
import type { ReportItem } from '../../../shared/domain/work-reports/report-item';
import { msg } from '../../../shared/values/words/message';
import { fullDate } from '../../domain/time/date-labels';
import { FindingBadge } from '../../domain/work-reports/finding-mark';
import { ItemPhotos } from '../../domain/work-reports/item-photos';
import { itemName } from '../../domain/work-reports/item-words';
import { Badge } from '../../ui/badge';
import { useAddress } from '../../ui/browser/use-address';
import { Card } from '../../ui/card';
import { SelectField } from '../../ui/fields/select-field';
import { Checkbox } from '../../ui/fields/toggles';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { WrittenText } from '../../ui/written-text';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { NoProperty } from './no-property';
import { usePropertyRows, type JobReport } from './read-property';

const CHANGES = {
  worse: { label: msg('Worse'), tone: 'danger', edge: 'border-s-danger' },
  better: { label: msg('Better'), tone: 'success', edge: 'border-s-success' },
  differs: { label: msg('Different'), tone: 'info', edge: 'border-s-brand' },
} as const;

function Side({ item, job }: { item: ReportItem | undefined; job: JobReport }) {
  return (
    <div className="flex min-w-0 flex-col gap-1.5 text-sm">
      <span className="sr-only">{fullDate(job.at)}:</span>
      {item?.filled ? (
        <>
          <FindingBadge finding={item.finding} />
          {item.answer && <WrittenText className="font-semibold" text={said(item.answerText)} />}
          {item.note && <WrittenText text={item.note} />}
          <ItemPhotos item={item} />
        </>
      ) : (
        <p className="text-muted">{item ? t('Not checked') : t('Not in this report')}</p>
      )}
    </div>
  );
}

const COLUMNS = 'grid grid-cols-2 gap-x-4 gap-y-2 border-s-4 px-3 md:grid-cols-3 md:px-5';

function Pair({ item, first, second, change, jobs }: ComparedItem & { jobs: [JobReport, JobReport] }) {
  const look = change && CHANGES[change];
  return (
    <li
      aria-label={itemName(item)}
      className={clsx(COLUMNS, 'border-t py-3', look ? look.edge : 'border-s-transparent')}
    >
      <div className="flex items-start justify-between gap-x-3 gap-y-1 max-md:col-span-2 md:flex-col md:justify-start">
        <p dir="auto">
          {item.sectionTitle && <span className="block text-sm text-muted">{said(item.sectionTitle)} </span>}
          <span className={clsx(look && 'font-semibold')}>{said(item.label)}</span>
        </p>
        {look && (
          <Badge tone={look.tone} className="shrink-0">
            {t(look.label)}
          </Badge>
        )}
      </div>
      <Side item={first} job={jobs[0]} />
      <Side item={second} job={jobs[1]} />
    </li>
  );
}

function Comparison({ jobs }: { jobs: [JobReport, JobReport] }) {
  const [all, setAll] = useState(false);
  const pairs = compareReports(jobs[0].report, jobs[1].report);
  const changed = pairs.filter(({ change }) => change);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-6">
        <p role="status" className="text-lg font-bold">
          {t('Items that differ: {count, number} of {total, number}', {
            count: changed.length,
            total: pairs.length,
          })}
        </p>
        <Checkbox label={t('Show matching items too')} value={all} onChange={setAll} />
      </div>
      <Card flush>
        <div className={clsx(COLUMNS, 'border-s-transparent bg-sunken py-2.5 text-sm')}>
          <span className="max-md:hidden" />
          {jobs.map(({ title, at }, side) => (
            <p key={side} dir="auto">
              <span className="block font-semibold">{title}</span> {fullDate(at)}
            </p>
          ))}
        </div>
        <ul aria-label={t('Compare Reports')}>
          {(all ? pairs : changed).map((pair) => (
            <Pair key={pair.item.entryId} {...pair} jobs={jobs} />
          ))}
        </ul>
      </Card>
    </>
  );
}

export function ComparePage() {
  const { id = '' } = useParams();
  const [params, setParams] = useAddress();
  const rows = usePropertyRows(id);
  if (!rows) return rows === null ? <NoProperty /> : <PageSkeleton />;
  const { property, reports } = rows;
  const named = (side: string) => reports.find(({ agreement }) => agreement.id === params.get(side));
  // At first: the latest report of which there is an earlier one of the same kind.
  const likeOf = (job?: JobReport) =>
    reports.find(
      (other) => other !== job && JSON.stringify(other.report.name) === JSON.stringify(job?.report.name),
    );
  const second = named('second') ?? reports.find((job) => job.report.name && likeOf(job)) ?? reports[0];
  const first = named('first') ?? likeOf(second) ?? reports.find((job) => job !== second);
  const options = reports.map(({ agreement, title, at }) => ({
    value: agreement.id,
    label: `${fullDate(at)} · ${title}`,
  }));
  const chosen = first && second && { first: first.agreement.id, second: second.agreement.id };

  return (
    <Page title={t('Compare Reports')} back={{ to: propertyPath(id), label: property.name }}>
      {chosen ? (
        <>
          <div className="grid gap-4 sm:grid-cols-2">
            {(['first', 'second'] as const).map((side) => (
              <SelectField
                key={side}
                label={side === 'first' ? t('Earlier report') : t('Later report')}
                options={options}
                value={chosen[side]}
                onChange={(value) => setParams({ ...chosen, [side]: value })}
              />
            ))}
          </div>
          <Comparison jobs={[first, second]} />
        </>
      ) : (
        <Notice>{t('This property needs two reports before they can be compared.')}</Notice>
      )}
    </Page>
  );
}
