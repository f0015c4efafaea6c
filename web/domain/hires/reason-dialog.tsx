import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { msg } from '../../../shared/values/words/message';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { TextArea } from '../../ui/fields/text-field';
import { t } from '../../words/t';
import { CallOffNote } from '../card-payments/held-notes';
import { jobInput } from './job-parties';

const WORDS = {
  'job.requestChanges': {
    title: msg('Ask for changes'),
    description: msg(
      'The job goes back to the doer, and will not complete by itself until they mark it as done again.',
    ),
    label: msg('What needs changing'),
    submitLabel: msg('Ask for Changes'),
  },
  'job.callOff': {
    title: msg('Call off this job'),
    description: msg(
      'The agreement ends for both of you, and the doer loses the address. You will both see who called it off, and why.',
    ),
    label: msg('Reason'),
    submitLabel: msg('Call Off'),
    danger: true,
  },
  'job.dispute': {
    title: msg('Open a dispute'),
    description: msg(
      'The job stands still until an admin decides, and you cannot take the dispute back. The admin reads the agreement, its history and the completion report. The other party sees what you write.',
    ),
    label: msg('What went wrong'),
    submitLabel: msg('Open Dispute'),
    danger: true,
  },
};

export interface ReasonFor {
  name: keyof typeof WORDS;
  agreement: AgreementView;
}

export function ReasonDialog({ name, agreement, ...dialog }: ReasonFor & ResendableDialog) {
  const { title, description, label, submitLabel, ...look } = WORDS[name];
  return (
    <WorkFormDialog
      {...dialog}
      {...look}
      title={t(title)}
      description={t(description)}
      submitLabel={t(submitLabel)}
      name={name}
      subject={agreement.id}
      about={agreement.task.title}
      start={{ reason: '' }}
      inputFor={({ reason }) => ({ ...jobInput(agreement), reason })}
    >
      {({ field }) => (
        <>
          {name === 'job.callOff' && <CallOffNote agreement={agreement} />}
          <TextArea
            label={t(label)}
            rows={4}
            maxLength={name === 'job.dispute' ? LIMITS.note : LIMITS.reason}
            {...field('reason')}
          />
        </>
      )}
    </WorkFormDialog>
  );
}
