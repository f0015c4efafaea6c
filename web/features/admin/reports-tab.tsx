import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { AdminReport } from '../../../shared/domain/admin/answers';
import { ChoiceChips } from '../../ui/choice-chips';
import { EmptyState } from '../../ui/empty-state';
import { useDialog } from '../../ui/use-dialog';
import { PagedList } from './paged-list';
import type { PanelProps } from './panel-props';
import { ReportCard } from './report-card';
import { ResolveDialog, type Resolution } from './resolve-dialog';
import { usePages } from './use-pages';
import { useUserAction } from './use-user-action';

const LISTS = [
  { value: 'open', label: 'Open' },
  { value: 'resolved', label: 'Resolved' },
];

export function ReportsTab({ onQueuesChanged }: PanelProps) {
  const [status, setStatus] = useState('open');
  const pages = usePages<AdminReport>('reports', { status });
  const resolution = useDialog<Resolution>();
  const suspension = useUserAction(pages.reload);

  function reload() {
    pages.reload();
    onQueuesChanged();
  }

  return (
    <>
      <ChoiceChips label="Show" hideLabel options={LISTS} value={status} onChange={setStatus} />
      <PagedList
        pages={pages}
        empty={
          <EmptyState
            icon={Flag}
            title={`No ${status} reports`}
            text="People can report a task, a person, a message, a review, a question or an answer."
          />
        }
      >
        {(reports) =>
          reports.map((report) => (
            <ReportCard
              key={report.id}
              report={report}
              onResolve={(verdict) => resolution.show({ report, verdict })}
              onSuspend={(author) => suspension.ask({ action: 'suspend', users: [author] })}
            />
          ))
        }
      </PagedList>
      {resolution.shown && (
        <ResolveDialog
          key={resolution.shown.key}
          {...resolution.shown.subject}
          {...resolution.control}
          onAnswered={reload}
        />
      )}
      {suspension.dialog}
    </>
  );
}
