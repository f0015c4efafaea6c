import type { AdminDispute } from '../../../shared/domain/admin/answers';
import { DAYS_TO_CONFIRM } from '../../../shared/domain/tasks/timers';
import { LIMITS } from '../../../shared/values/input/limits';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import { ChoiceCards } from '../../ui/choice-cards';
import { TextArea } from '../../ui/text-area';
import { toast } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { useAdminPost } from './use-admin-post';

const OUTCOMES = [
  { value: 'completed', label: 'Completed', description: 'The job ends as done, and the doer owes the fee.' },
  {
    value: 'called-off',
    label: 'Called off',
    description: 'The job ends with no fee. The task can be reopened.',
  },
  {
    value: 'resumed',
    label: 'Resumed',
    description: `The job goes on. Work marked as done has ${DAYS_TO_CONFIRM} new days to be confirmed.`,
  },
];

interface EndDisputeDialogProps extends DialogControl {
  dispute: AdminDispute;
  onAnswered: () => void;
}

export function EndDisputeDialog({ dispute, onAnswered, ...control }: EndDisputeDialogProps) {
  const post = useAdminPost();
  const form = useForm({ outcome: '', note: '' });

  async function send(values: object) {
    const answer = await post(`disputes/${dispute.taskId}/resolve`, {
      ...values,
      openedAt: dispute.openedAt,
      seen: dispute.revision,
    });
    onAnswered();
    if (isRefused(answer)) return answer;
    toast({ tone: 'success', title: 'Dispute ended' });
    control.onClose();
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      title="End this dispute"
      description={<bdi>{dispute.task.title}</bdi>}
      label="End Dispute"
      form={form}
      onSubmit={() => void form.submit(send)}
    >
      <ChoiceCards label="Outcome" options={OUTCOMES} {...form.field('outcome')} />
      <TextArea
        label="Note"
        hint="Both parties read it. They are not told which admin wrote it."
        rows={3}
        maxLength={LIMITS.note}
        {...form.field('note')}
      />
    </ActionDialog>
  );
}
