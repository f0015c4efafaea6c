import { CalendarPlus, CalendarX } from 'lucide-react';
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
import { changeAsked } from './asked';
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
    <div role="group" aria-label={t('Appointment')} className="-me-2 flex items-center">
      <div className="min-w-0 flex-1">
        <p className="font-bold">{dateLabel(slot.startsAt, now)}</p>
        <p className="text-sm text-muted">
          {endOf(slot) <= now ? t('{hours} (past)', { hours: hoursLabel(slot) }) : hoursLabel(slot)}
        </p>
      </div>
      {mayArrange(agreement) && (
        <Button variant="ghost" size="sm" onClick={onPropose}>
          {t('Change Time')}
        </Button>
      )}
      <Menu label={t('Appointment options')}>
        <MenuItem icon={CalendarPlus} onClick={() => void saveCalendar(agreement)}>
          {t('Add to Calendar (.ics)')}
        </MenuItem>
        {mayArrange(agreement) && (
          <MenuItem icon={CalendarX} danger onClick={onCancel}>
            {t('Cancel Appointment')}
          </MenuItem>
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
            <Button size="sm" className="basis-full" onClick={agree}>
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
export function Appointment({ agreement, canWait }: { agreement: AgreementView; canWait: boolean }) {
  const { userId } = useSession();
  const now = useNow();
  const form = useDialog();
  const { shown, control, show } = useDialog<Slot>();
  const { appointment, proposedAppointment } = agreement;
  const common = { agreement, onPropose: () => form.show() };
  const unarranged = !appointment && !proposedAppointment;
  const toArrange = mayArrange(agreement) && !agreement.markedDoneAt;
  // Until the work starts, a time is what the creator has to see to, unless something else comes first.
  const leads =
    agreement.creatorId === userId &&
    !agreement.startedAt &&
    !changeAsked(agreement, userId, now) &&
    !canWait;
  return (
    // Hidden rather than removed, which would take an open dialog away from under the user.
    <section
      aria-label={t('Time of the visit')}
      hidden={unarranged ? !toArrange : agreement.status !== 'live'}
      className="flex flex-col gap-3"
    >
      {appointment && <AgreedTime {...common} slot={appointment} onCancel={() => show(appointment)} />}
      {proposedAppointment && <ProposedTime {...common} slot={proposedAppointment} />}
      {unarranged && toArrange && (
        <div className="-my-1 flex items-center justify-between gap-2">
          <p className="font-bold">{t('No time yet')}</p>
          <Button
            variant={leads ? 'primary' : 'ghost'}
            size="sm"
            className={leads ? undefined : '-me-3'}
            onClick={common.onPropose}
          >
            {t('Propose a Time')}
          </Button>
        </div>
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
    </section>
  );
}
