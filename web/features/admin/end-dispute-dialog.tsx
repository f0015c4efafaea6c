import type { AdminDispute } from '../../../shared/domain/admin/answers';
import { DAYS_TO_CONFIRM } from '../../../shared/domain/tasks/timers';
import { LIMITS } from '../../../shared/values/input/limits';
import { PasswordAgain } from '../../domain/accounts/password-again';
import { centsOf } from '../../domain/money/money-words';
import { RequestDialog } from '../../forms/request-dialog';
import { ChoiceCards } from '../../ui/fields/choice-cards';
import { TextArea } from '../../ui/fields/text-field';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { adminChange } from './admin-change';
import { SplitField } from './payments/split-field';

const outcomes = () => [
  {
    value: 'completed',
    label: t('job::Completed'),
    description: t('The job ends as done, and the doer owes the fee.'),
  },
  {
    value: 'called-off',
    label: t('Called off'),
    description: t('The job ends with no fee. The task can be reopened.'),
  },
  {
    value: 'resumed',
    label: t('Resumed'),
    description: t(
      'The job goes on. Work marked as done has {days, plural, one {# new day} other {# new days}} to be confirmed.',
      { days: DAYS_TO_CONFIRM },
    ),
  },
];

export function EndDisputeDialog({ dispute, ...control }: DialogControl & { dispute: AdminDispute }) {
  const { taskId, openedAt, held, revision: seen } = dispute;
  const movesMoney = (outcome: string) =>
    centsOf(held) > 0 && (outcome === 'completed' || outcome === 'called-off');
  return (
    <RequestDialog
      {...control}
      title={t('End this dispute')}
      description={<bdi>{dispute.task.title}</bdi>}
      submitLabel={t('End Dispute')}
      start={{ outcome: '', note: '', doerAmount: '', password: '' }}
      send={({ doerAmount, password, ...values }) =>
        adminChange(`disputes/${taskId}/resolve`, {
          ...values,
          openedAt,
          seen,
          ...(movesMoney(values.outcome) && { doerAmount, password }),
        })
      }
      onDone={() => toastSuccess(t('Dispute ended'))}
    >
      {(form) => (
        <>
          <ChoiceCards label={t('Outcome')} options={outcomes()} {...form.field('outcome')} />
          {movesMoney(form.values.outcome) && <SplitField held={held} {...form.field('doerAmount')} />}
          <TextArea
            label={t('Note')}
            hint={t('Both parties read it. They are not told which admin wrote it.')}
            rows={3}
            maxLength={LIMITS.note}
            {...form.field('note')}
          />
          {movesMoney(form.values.outcome) && <PasswordAgain {...form.field('password')} />}
        </>
      )}
    </RequestDialog>
  );
}
