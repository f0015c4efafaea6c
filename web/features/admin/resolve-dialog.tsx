import type { AdminReport } from '../../../shared/domain/admin/answers';
import { LIMITS } from '../../../shared/values/input/limits';
import { RequestDialog } from '../../forms/request-dialog';
import { TextArea } from '../../ui/text-field';
import { toastSuccess } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { t } from '../../words/t';
import { adminChange } from './admin-change';
import { REPORTED, type Verdict } from './report-words';

export interface Resolution {
  report: AdminReport;
  verdict: Verdict;
}

export function ResolveDialog({ report, verdict, ...control }: Resolution & DialogControl) {
  const { noun, effect } = REPORTED[report.kind];
  const { done, description, ...words } = {
    dismiss: {
      title: t('Dismiss this report?'),
      description: `The ${noun} stays as it is.`,
      submitLabel: t('Dismiss'),
      done: t('Report dismissed'),
    },
    'take-down': {
      title: `Take down this ${noun}?`,
      description: `${effect} This cannot be undone.`,
      submitLabel: t('Take Down'),
      done: `The ${noun} was taken down`,
      danger: true,
    },
  }[verdict];
  const others = report.openReports > 1 ? ` All ${report.openReports} open reports on it are resolved.` : '';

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
