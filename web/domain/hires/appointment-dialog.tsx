import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { stepOptions } from '../../ui/fields/option';
import { SelectField } from '../../ui/fields/select-field';
import { t } from '../../words/t';
import { MomentField } from '../time/moment-field';
import { momentInput, momentOf, typedMoment, withTypedMoments } from '../time/typed-moment';
import { jobInput } from './job-parties';
import { Overlaps } from './overlaps';

const LENGTHS = [15, 30, 45, 60, 90, 120, 180, 240, 360, 480, 720, 1440];

const lengthLabel = (minutes: number) =>
  minutes < 60 || minutes % 30
    ? t('{count, plural, one {# minute} other {# minutes}}', { count: minutes })
    : t('{count, plural, one {# hour} other {# hours}}', { count: minutes / 60 });

export function AppointmentDialog({
  agreement,
  resend,
  ...control
}: ResendableDialog & { agreement: AgreementView }) {
  const slot = agreement.proposedAppointment ?? agreement.appointment;
  return (
    <WorkFormDialog
      {...control}
      resend={withTypedMoments(resend, ['startsAt'])}
      name="appointment.propose"
      subject={agreement.id}
      about={agreement.task.title}
      title={t('Propose a time')}
      description={
        agreement.appointment
          ? t('The appointment that you have stands until you both agree on the new time.')
          : t('Once you both agree, you are reminded a day and an hour before.')
      }
      submitLabel={t('Propose Time')}
      start={{ startsAt: typedMoment(slot?.startsAt), minutes: String(slot?.minutes ?? 60) }}
      inputFor={({ startsAt, minutes }) => ({
        ...jobInput(agreement),
        startsAt: momentInput(startsAt) ?? '',
        minutes,
      })}
    >
      {({ field, values }) => (
        <>
          <MomentField label={t('Starts')} hint={t("In this device's time zone.")} {...field('startsAt')} />
          <SelectField
            label={t('duration::Length')}
            options={stepOptions(LENGTHS, Number(values.minutes), lengthLabel)}
            {...field('minutes')}
          />
          <div aria-live="polite" className="grid gap-2 empty:hidden">
            <Overlaps
              agreementId={agreement.id}
              span={{ startsAt: momentOf(values.startsAt) ?? 0, minutes: Number(values.minutes) }}
            />
          </div>
        </>
      )}
    </WorkFormDialog>
  );
}
