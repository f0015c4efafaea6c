import type { AdminReport, NamedAccount } from '../../../shared/domain/admin/answers';
import { USER_ACTIONS } from '../../../shared/domain/admin/user-actions';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { WrittenText } from '../../ui/written-text';
import { shownName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { FileList } from './file-list';
import { REPORTED, type Verdict } from './report-words';
import { Moment } from './time-labels';

interface ReportCardProps {
  report: AdminReport;
  onResolve: (verdict: Verdict) => void;
  onSuspend: (author: NamedAccount) => void;
}

export function ReportCard({ report, onResolve, onSuspend }: ReportCardProps) {
  const { userId } = useSession();
  const { author, status } = report;
  const title = t(REPORTED[report.kind].title, {
    whom: (author ? shownName(author.fullName) : undefined) ?? t('Unknown'),
  });
  const maySuspend = author?.status === 'active' && !USER_ACTIONS.suspend.whyNot(author, userId);
  return (
    <Card as="article" aria-label={title} className="flex max-w-3xl flex-col gap-3">
      <h2 className="text-lg font-bold">{title}</h2>
      <div className="-mt-1 flex flex-wrap gap-1.5">
        <Badge tone="warning">{termName('reportReason', report.reason)}</Badge>
        {status === 'open' && report.openReports > 1 && (
          <Badge>
            {t('{count, plural, one {# open report} other {# open reports}}', { count: report.openReports })}
          </Badge>
        )}
        {status === 'dismissed' && <Badge>{t('Dismissed')}</Badge>}
        {status === 'taken-down' && <Badge tone="danger">{t('Taken down')}</Badge>}
        {author?.status === 'suspended' && <Badge tone="danger">{t('Author suspended')}</Badge>}
      </div>
      {report.excerpt && (
        <blockquote dir="auto" className="rounded-control bg-sunken px-3.5 py-3 whitespace-pre-wrap">
          {report.excerpt}
        </blockquote>
      )}
      {report.editedTo === '' && <p className="text-sm text-muted">{t('It has since been removed.')}</p>}
      {report.editedTo && (
        <div>
          <p className="mb-1 text-sm text-muted">{t('It has since been edited to:')}</p>
          <blockquote dir="auto" className="rounded-control border px-3.5 py-3 whitespace-pre-wrap">
            {report.editedTo}
          </blockquote>
        </div>
      )}
      <FileList
        altOf={(number) => t('Photo {number} (opens in a new tab)', { number })}
        files={report.files}
      />
      <div>
        <p className="text-sm text-muted">
          {rich('Reported by {name}, {when}', {
            name: <bdi>{report.reporter?.fullName ?? t('Unknown')}</bdi>,
            when: <Moment at={report.createdAt} />,
          })}
        </p>
        <WrittenText text={report.details} />
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {status === 'open' && (
          <>
            <Button variant="danger" onClick={() => onResolve('take-down')}>
              {t('Take Down')}
            </Button>
            <Button variant="secondary" onClick={() => onResolve('dismiss')}>
              {t('report::Dismiss')}
            </Button>
          </>
        )}
        {maySuspend && (
          <Button variant="danger-ghost" onClick={() => onSuspend(author)}>
            {t('Suspend Author')}
          </Button>
        )}
      </div>
    </Card>
  );
}
