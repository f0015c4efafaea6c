import { CalendarCheck, CalendarClock, CalendarPlus, CalendarX } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { endOf, type Appointment as Slot } from '../../../shared/domain/hires/job';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useAct } from '../../mutations/use-send';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { dateLabel, hoursLabel, slotLabel } from '../time/date-labels';
import { AppointmentDialog } from './appointment-dialog';
import { jobInput, mayArrange } from './job-parties';
import { Overlaps } from './overlaps';
import { Proposal, useQueuedOn } from './proposal';
import { useCalendarFile } from './use-calendar-file';

interface SlotProps {
  agreement: AgreementView;
  slot: Slot;
  onPropose: () => void;
}

function AgreedTime({ agreement, slot, onPropose, onCancel }: SlotProps & { onCancel: () => void }) {
  const now = useNow();
  const saveCalendar = useCalendarFile();
  return (
    <div role="group" aria-label={t('Appointment')} className="flex w-full items-center gap-3">
      <span className="grid size-11 shrink-0 place-items-center rounded-full bg-brand-soft text-brand">
        <CalendarCheck aria-hidden className="size-6" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="font-bold">{dateLabel(slot.startsAt, now)}</p>
        <p className="text-sm text-muted">
          {endOf(slot) <= now ? t('{hours} (past)', { hours: hoursLabel(slot) }) : hoursLabel(slot)}
        </p>
      </div>
      <Menu label={t('Appointment options')}>
        <MenuItem icon={CalendarPlus} onClick={() => void saveCalendar(agreement)}>
          {t('Add to Calendar (.ics)')}
        </MenuItem>
        {mayArrange(agreement) && (
          <>
            <MenuItem icon={CalendarClock} onClick={onPropose}>
              {t('Reschedule')}
            </MenuItem>
            <MenuItem icon={CalendarX} danger onClick={onCancel}>
              {t('Cancel Appointment')}
            </MenuItem>
          </>
        )}
      </Menu>
    </div>
  );
}

function ProposedTime({ agreement, slot, onPropose }: SlotProps) {
  const { userId } = useSession();
  const now = useNow();
  const act = useAct();
  const { startsAt, minutes } = slot;
  const queued = useQueuedOn(
    agreement,
    'appointment.accept',
    (input) => 'startsAt' in input && input.startsAt === startsAt,
  );
  const mine = slot.proposedBy === userId;
  const passed = startsAt <= now;

  const about = agreement.task.title;
  const input = { ...jobInput(agreement), startsAt };

  const agree = () => void act({ name: 'appointment.accept', input: { ...input, minutes } }, { about });
  const drop = () =>
    void act(
      { name: 'appointment.cancel', input: { ...input, proposal: true } },
      { about, sent: mine ? t('Time withdrawn') : t('Time declined') },
    );

  return (
    <Proposal
      {...{ agreement, mine, queued, passed }}
      kind={agreement.appointment ? 'newTime' : 'time'}
      actions={
        <>
          {!mine && !passed && (
            <Button size="sm" className="max-sm:basis-full" onClick={agree}>
              {t('Agree to Time')}
            </Button>
          )}
          <Button size="sm" variant="secondary" onClick={onPropose}>
            {t('Other Time')}
          </Button>
          <Button size="sm" variant="secondary" onClick={drop}>
            {mine ? t('Withdraw Time') : t('Decline Time')}
          </Button>
        </>
      }
    >
      <p className="font-bold">{slotLabel(slot, now)}</p>
      {passed && <p className="text-sm text-muted">{t('It passed without an answer.')}</p>}
      {!passed && <Overlaps agreementId={agreement.id} span={slot} />}
    </Proposal>
  );
}

/** The agreed time, the one that waits for an answer, or the button that proposes one. */
export function Appointment({ agreement }: { agreement: AgreementView }) {
  const now = useNow();
  const form = useDialog();
  const { shown, control, show } = useDialog<Slot>();
  const { appointment, proposedAppointment } = agreement;
  const common = { agreement, onPropose: () => form.show() };
  return (
    <>
      {appointment && <AgreedTime {...common} slot={appointment} onCancel={() => show(appointment)} />}
      {proposedAppointment && <ProposedTime {...common} slot={proposedAppointment} />}
      {!appointment && !proposedAppointment && mayArrange(agreement) && (
        <Button variant="secondary" size="sm" icon={CalendarClock} onClick={common.onPropose}>
          {t('Propose a Time')}
        </Button>
      )}
      {form.shown && <AppointmentDialog key={form.shown.key} {...form.control} agreement={agreement} />}
      {shown && (
        <ConfirmWorkDialog
          key={`cancel-${shown.key}`}
          {...control}
          danger
          title={t('Cancel this appointment?')}
          description={t('{slot}. The job itself goes on.', { slot: slotLabel(shown.subject, now) })}
          submitLabel={t('Cancel Appointment')}
          work={{
            name: 'appointment.cancel',
            input: { ...jobInput(agreement), startsAt: shown.subject.startsAt },
          }}
          about={agreement.task.title}
        />
      )}
    </>
  );
}
