import type { AdminReport } from '../../../shared/domain/admin/answers';
import { LIMITS } from '../../../shared/values/input/limits';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import { TextArea } from '../../ui/text-area';
import { toast } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { REPORTED, type Verdict } from './report-words';
import { useAdminPost } from './use-admin-post';

export interface Resolution {
  report: AdminReport;
  verdict: Verdict;
}

export function ResolveDialog({
  report,
  verdict,
  onAnswered,
  ...control
}: Resolution & DialogControl & { onAnswered: () => void }) {
  const post = useAdminPost();
  const form = useForm({ note: '' });
  const { noun, effect } = REPORTED[report.kind];
  const { done, description, ...words } = {
    dismiss: {
      title: 'Dismiss this report?',
      description: `The ${noun} stays as it is.`,
      label: 'Dismiss',
      done: 'Report dismissed',
    },
    'take-down': {
      title: `Take down this ${noun}?`,
      description: `${effect} This cannot be undone.`,
      label: 'Take Down',
      done: `The ${noun} was taken down`,
      danger: true,
    },
  }[verdict];
  const others = report.openReports > 1 ? ` All ${report.openReports} open reports on it are resolved.` : '';

  async function send(values: object) {
    const answer = await post(`reports/${report.id}/${verdict}`, { ...values, seen: report.revision });
    onAnswered();
    if (isRefused(answer)) return answer;
    toast({ tone: 'success', title: done });
    control.onClose();
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      {...words}
      description={description + others}
      form={form}
      onSubmit={() => void form.submit(send)}
    >
      <TextArea
        label="Note"
        optional
        hint="For the audit log."
        rows={2}
        maxLength={LIMITS.reason}
        {...form.field('note')}
      />
    </ActionDialog>
  );
}
