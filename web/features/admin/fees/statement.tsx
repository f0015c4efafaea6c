import { Download, ReceiptText } from 'lucide-react';
import { useState } from 'react';
import type { DoerFees, FeeStatement } from '../../../../shared/domain/admin/answers';
import { CSV_TYPE } from '../../../../shared/values/csv/csv';
import { feeCsv, feeFileName } from '../../../../shared/words/fees-csv';
import { dollars } from '../../../domain/money/money-words';
import { saveFile } from '../../../ui/browser/save-file';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { DescriptionList, FactRow } from '../../../ui/description-list';
import { Disclosure } from '../../../ui/disclosure';
import { EmptyState } from '../../../ui/empty-state';
import { Section } from '../../../ui/section';
import { shownName } from '../../../words/names';
import { locale, reader, t } from '../../../words/t';
import { PAGE_SIZE, Pager } from '../paged-list';
import { PeriodReport } from '../period';
import { dayLabel } from '../time-labels';

export function FeeStatementView() {
  return (
    <PeriodReport<FeeStatement> name="fees" initial="this-month">
      {(statement) =>
        statement.totals.jobs ? (
          <Statement statement={statement} />
        ) : (
          <EmptyState
            icon={ReceiptText}
            title={t('No fees in this period')}
            text={t('A doer owes the fee once their job is completed.')}
          />
        )
      }
    </PeriodReport>
  );
}

function Statement({ statement }: { statement: FeeStatement }) {
  const { from, to, totals, doers } = statement;
  const [page, turnTo] = useState(0);
  const end = (page + 1) * PAGE_SIZE;
  const download = () =>
    saveFile(feeFileName(statement, reader()), new Blob([feeCsv(statement, reader())], { type: CSV_TYPE }));
  return (
    <div className="flex max-w-2xl flex-col gap-4">
      <Card>
        <Section
          title={t('Fee statement')}
          description={t('dates::{from} to {to}', { from: dayLabel(from), to: dayLabel(to) })}
        >
          <DescriptionList>
            <FactRow label={t('Completed jobs')}>{totals.jobs.toLocaleString(locale())}</FactRow>
            <FactRow label={t('Agreed amounts')}>{dollars(totals.amount)}</FactRow>
            <FactRow label={t('Fees charged')} total>
              {dollars(totals.fee)}
            </FactRow>
          </DescriptionList>
          <Button variant="secondary" icon={Download} className="sm:self-start" onClick={download}>
            {t('Download CSV')}
          </Button>
        </Section>
      </Card>
      <Card flush>
        <ul aria-label={t('Fees by doer')} className="divide-y">
          {doers.slice(end - PAGE_SIZE, end).map((doer) => (
            <DoerLine key={doer.id} doer={doer} />
          ))}
        </ul>
      </Card>
      <Pager page={page} more={end < doers.length} turnTo={turnTo} />
    </div>
  );
}

function DoerLine({ doer }: { doer: DoerFees }) {
  return (
    <li className="px-4 pt-3 sm:px-5">
      <div className="flex justify-between gap-4 font-semibold">
        <bdi className="min-w-0 wrap-anywhere">{shownName(doer.fullName)}</bdi>
        <span className="shrink-0 tabular-nums">{dollars(doer.fee)}</span>
      </div>
      <p className="text-sm text-muted">
        {doer.deleted ? t('Their name and email were erased. Their jobs are below.') : doer.email}
      </p>
      <Disclosure
        title={t('{count, plural, one {# job} other {# jobs}}', { count: doer.jobs.length })}
        className="text-sm"
      >
        <ul className="flex flex-col gap-2 pb-1">
          {doer.jobs.map((job) => (
            <li key={job.agreementId} className="flex justify-between gap-4">
              <div>
                <bdi>{job.title}</bdi>
                <p className="text-muted">
                  {dayLabel(job.completedOn)} ·{' '}
                  {t('{percent}% of {amount}', { percent: job.feePercent, amount: dollars(job.amount) })}
                </p>
              </div>
              <span className="shrink-0 tabular-nums">{dollars(job.fee)}</span>
            </li>
          ))}
        </ul>
      </Disclosure>
    </li>
  );
}
