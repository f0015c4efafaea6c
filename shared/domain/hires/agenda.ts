import type { Instant } from '../../values/time/time';
import type { AgreementView } from './agreement';
import { endOf, standingAppointment, type Appointment, type Span } from './job';

export interface AgendaEntry {
  agreement: AgreementView;
  slot: Appointment | null;
  /** What it is sorted by: the slot's start, or else the day of finishing or of hiring. */
  at: Instant;
}

export type Agenda = Record<'upcoming' | 'proposed' | 'unscheduled' | 'past', AgendaEntry[]>;

/** Each job is in one list, except that a job that has a time and is being moved is under `proposed` as well. */
export function agendaOf(agreements: AgreementView[], now: Instant): Agenda {
  const agenda: Agenda = { upcoming: [], proposed: [], unscheduled: [], past: [] };
  for (const agreement of agreements) {
    const { appointment, proposedAppointment, endedAt, markedDoneAt, createdAt } = agreement;
    const finishedAt = endedAt ?? (appointment && !standingAppointment(agreement) ? markedDoneAt : null);
    const add = (list: keyof Agenda, slot: Appointment | null) =>
      agenda[list].push({ agreement, slot, at: slot?.startsAt ?? endedAt ?? markedDoneAt ?? createdAt });
    const proposal = proposedAppointment && proposedAppointment.startsAt > now ? proposedAppointment : null;

    if (proposal) add('proposed', proposal);
    if (finishedAt) add('past', appointment && appointment.startsAt <= finishedAt ? appointment : null);
    else if (appointment) add(endOf(appointment) > now ? 'upcoming' : 'past', appointment);
    else if (!proposal) add(markedDoneAt ? 'past' : 'unscheduled', null);
  }
  for (const list of Object.values(agenda)) list.sort((a, b) => a.at - b.at);
  agenda.past.reverse();
  return agenda;
}

/** The agreed appointments of these jobs that share a moment with a span. One may start as another ends. */
export function overlapping(agreements: AgreementView[], span: Span) {
  return agreements.flatMap((agreement) => {
    const slot = standingAppointment(agreement);
    return agreement.status === 'live' && slot && slot.startsAt < endOf(span) && span.startsAt < endOf(slot)
      ? { agreement, slot }
      : [];
  });
}
