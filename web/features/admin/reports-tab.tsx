import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { AdminReport } from '../../../shared/domain/admin/answers';
import { ChoiceChips } from '../../ui/fields/radios';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { PagedList } from './paged-list';
import { ReportCard } from './report-card';
import { ResolveDialog, type Resolution } from './resolve-dialog';
import { useUserAction } from './user-action-dialog';

const lists = () => [
  { value: 'open', label: t('reports::Open') },
  { value: 'resolved', label: t('reports::Resolved') },
];

export function ReportsTab() {
  const [status, setStatus] = useState('open');
  const resolution = useDialog<Resolution>();
  const suspension = useUserAction();

  return (
    <>
      <ChoiceChips label={t('Show')} hideLabel options={lists()} value={status} onChange={setStatus} />
      <PagedList<AdminReport>
        name="reports"
        query={{ status }}
        empty={{
          icon: Flag,
          title: status === 'open' ? t('No open reports') : t('No resolved reports'),
          text: t('People can report a task, a person, a message, a review, a question or an answer.'),
        }}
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
        <ResolveDialog key={resolution.shown.key} {...resolution.shown.subject} {...resolution.control} />
      )}
      {suspension.dialog}
    </>
  );
}
