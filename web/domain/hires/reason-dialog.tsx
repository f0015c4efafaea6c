import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { TextArea } from '../../ui/text-field';
import { jobInput } from './job-parties';

const WORDS = {
  'job.requestChanges': {
    title: 'Ask for changes',
    description:
      'The job goes back to the doer, and will not complete by itself until they mark it as done again.',
    label: 'What needs changing',
    submitLabel: 'Ask for Changes',
  },
  'job.callOff': {
    title: 'Call off this job',
    description:
      'The agreement ends for both of you, and the doer loses the address. You will both see who called it off, and why.',
    label: 'Reason',
    submitLabel: 'Call Off',
    danger: true,
  },
  'job.dispute': {
    title: 'Open a dispute',
    description:
      'The job stands still until an admin decides, and you cannot take the dispute back. The admin reads the agreement, its history and the completion report. The other party sees what you write.',
    label: 'What went wrong',
    submitLabel: 'Open Dispute',
    danger: true,
  },
};

export interface ReasonFor {
  name: keyof typeof WORDS;
  agreement: AgreementView;
}

export function ReasonDialog({ name, agreement, ...dialog }: ReasonFor & ResendableDialog) {
  const { label, ...words } = WORDS[name];
  return (
    <WorkFormDialog
      {...dialog}
      {...words}
      name={name}
      subject={agreement.id}
      about={agreement.task.title}
      start={{ reason: '' }}
      inputFor={({ reason }) => ({ ...jobInput(agreement), reason })}
    >
      {({ field }) => (
        <TextArea
          label={label}
          rows={4}
          maxLength={name === 'job.dispute' ? LIMITS.note : LIMITS.reason}
          {...field('reason')}
        />
      )}
    </WorkFormDialog>
  );
}
