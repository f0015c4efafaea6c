import type { AdminReport } from '../../../shared/domain/admin/answers';
import { LIMITS } from '../../../shared/values/input/limits';
import { RequestDialog } from '../../forms/request-dialog';
import { TextArea } from '../../ui/fields/text-field';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { adminChange } from './admin-change';
import { REPORTED, type Verdict } from './report-words';

export interface Resolution {
  report: AdminReport;
  verdict: Verdict;
}

export function ResolveDialog({ report, verdict, ...control }: Resolution & DialogControl) {
  const reported = REPORTED[report.kind];
  const { done, description, ...words } = {
    dismiss: {
      title: t('Dismiss this report?'),
      description: t(reported.stays),
      submitLabel: t('report::Dismiss'),
      done: t('Report dismissed'),
    },
    'take-down': {
      title: t(reported.ask),
      description: `${t(reported.effect)} ${t('This cannot be undone.')}`,
      submitLabel: t('Take Down'),
      done: t(reported.done),
      danger: true,
    },
  }[verdict];
  const others =
    report.openReports > 1
      ? ` ${t('All {count, number} open reports on it are resolved.', { count: report.openReports })}`
      : '';

  return (
    <RequestDialog
      {...control}
      {...words}
      description={description + others}
      start={{ note: '' }}
      send={(values) => adminChange(`reports/${report.id}/${verdict}`, { ...values, seen: report.revision })}
      onDone={() => toastSuccess(done)}
    >
      {(form) => (
        <TextArea
          label={t('Note')}
          optional
          hint={t('For the audit log.')}
          rows={2}
          maxLength={LIMITS.reason}
          {...form.field('note')}
        />
      )}
    </RequestDialog>
  );
}
