import { Backpack, CalendarCheck, CalendarClock, Check, CircleCheckBig, FilePenLine } from 'lucide-react';
import type { MouseEvent } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { spanOf } from '../../../shared/domain/hires/job';
import { packPath, taskPath } from '../../../shared/domain/tasks/task-path';
import type { JobStep } from '../../domain/day/job-step';
import { AppointmentDialog } from '../../domain/hires/appointment-dialog';
import { jobOnPage, MarkDoneButton, StartWorkButton } from '../../domain/hires/doer-buttons';
import { jobInput } from '../../domain/hires/job-parties';
import { useAct } from '../../mutations/use-send';
import { placeFocus } from '../../ui/browser/place-focus';
import { Button, ButtonLink } from '../../ui/button';
import type { ButtonVariant } from '../../ui/look/button-classes';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';

interface StepButtonProps {
  agreement: AgreementView;
  step: JobStep | null;
  variant: ButtonVariant;
}

/** The next step's button appears under the finger, where a double tap would take that step too. */
function ignoreSecondTap(event: MouseEvent) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function StepButton({ agreement, step, variant }: StepButtonProps) {
  const act = useAct();
  const { taskId, proposedAppointment: proposal } = agreement;

  /** The button gives way to the next step's, and its card may move to another group. */
  const stayOnJob = () => placeFocus(() => jobOnPage(agreement));

  function agree() {
    if (!proposal) return;
    stayOnJob();
    const input = { ...jobInput(agreement), ...spanOf(proposal) };
    void act({ name: 'appointment.accept', input }, { about: agreement.task.title });
  }

  return (
    <div className="grid empty:hidden max-sm:grow sm:ms-auto print:hidden" onClickCapture={ignoreSecondTap}>
      {step === 'agree-to-time' && (
        <Button variant={variant} icon={CalendarCheck} onClick={agree}>
          {t('Agree to Time')}
        </Button>
      )}
      {step === 'answer-change' && (
        <ButtonLink variant={variant} icon={FilePenLine} to={taskPath(taskId)}>
          {t('See the Proposed Change')}
        </ButtonLink>
      )}
      {step === 'confirm' && (
        <ButtonLink variant={variant} icon={CircleCheckBig} to={taskPath(taskId)}>
          {t('Review and Confirm')}
        </ButtonLink>
      )}
      {step === 'open-pack' && (
        <ButtonLink variant={variant} icon={Backpack} to={packPath(taskId)}>
          {t('Open Job Pack')}
        </ButtonLink>
      )}
      <StartWorkButton
        agreement={agreement}
        allowed={step === 'start'}
        look={{ variant }}
        onPress={stayOnJob}
      />
      <MarkDoneButton agreement={agreement} allowed={step === 'finish'} look={{ variant, icon: Check }} />
      <DialogButton
        label={t('Propose a Time')}
        allowed={step === 'propose-time'}
        variant={variant}
        size="md"
        icon={CalendarClock}
      >
        {(control) => <AppointmentDialog {...control} agreement={agreement} />}
      </DialogButton>
    </div>
  );
}
