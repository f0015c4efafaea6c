import * as z from 'zod/mini';
import type { Effects } from '../../kernel/effects';
import { defineMutation, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { flag, orElse, Problem, reading } from '../../values/input/fields';
import { readNumber } from '../../values/input/number';
import { invalid, refuse } from '../../values/refusals/refusal';
import { instant } from '../../values/time/instant';
import { DAY, HOUR, MINUTE, type Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { historyLine } from '../tasks/history';
import { editScope, taskScope } from '../tasks/steps';
import type { Agreement } from './agreement';
import { spanOf, standingAppointment, type Appointment } from './job';
import { arrangeJob, jobInput, proposeOnJob, whyNobodyToAsk } from './on-job';

/** How long before an appointment both parties are reminded. */
const REMINDERS = [DAY, HOUR];

const nextReminder = ({ startsAt }: Appointment, now: Instant) =>
  REMINDERS.map((before) => startsAt - before).find((at) => at > now) ?? null;

const minutes = reading(z.union([z.number(), z.string()]), (typed): number | Problem => {
  const length = readNumber(typed, /min(ute)?s?/i);
  return Number.isInteger(length) && length >= 5 && length <= DAY / MINUTE
    ? length
    : new Problem(phrase('appointment.length'));
});

const TOO_LATE = phrase('time.passed');

const proposeAppointment = defineMutation({
  input: z.extend(jobInput, { startsAt: instant(phrase('field.the-start')), minutes: orElse(minutes, 60) }),
  scope: editScope,
  decide: (rows, { startsAt, minutes, ...job }, context) =>
    proposeOnJob('time', rows, job, context, (agreement) => {
      if (startsAt <= context.chosenAt) return invalid({ startsAt: TOO_LATE });
      if (startsAt <= context.now) return refuse('conflict', phrase('appointment.arrived-late'));
      return (
        whyNobodyToAsk(rows, agreement, context) ?? {
          event: 'appointment-proposed',
          slot: { startsAt, minutes },
          change: { proposedAppointment: { startsAt, minutes, proposedBy: context.actorId } },
        }
      );
    }),
});

/** `startsAt` and `minutes` are those that were on screen. */
const acceptAppointment = defineMutation({
  input: z.extend(jobInput, {
    startsAt: z.optional(instant(phrase('field.the-start'))),
    minutes: z.optional(minutes),
  }),
  contested: true,
  scope: taskScope,
  decide: (rows, input, context) =>
    arrangeJob(rows, input, 'arrange', context, (agreement) => {
      const slot = agreement.proposedAppointment;
      if (!slot) return refuse('conflict', phrase('appointment.none-waiting'));
      if (slot.proposedBy === context.actorId) return refuse('forbidden', phrase('appointment.own'));
      if (
        (input.startsAt ?? slot.startsAt) !== slot.startsAt ||
        (input.minutes ?? slot.minutes) !== slot.minutes
      )
        return refuse('conflict', phrase('appointment.newer'));
      if (slot.startsAt <= context.now) return refuse('conflict', TOO_LATE);
      return (
        whyNobodyToAsk(rows, agreement, context) ?? {
          event: 'appointment-agreed',
          slot: spanOf(slot),
          change: {
            appointment: { ...slot, agreedAt: context.now },
            proposedAppointment: null,
            remindAt: nextReminder(slot, context.now),
          },
        }
      );
    }),
});

/** Ends the agreed appointment, or with `proposal` the time that is only proposed. */
const cancelAppointment = defineMutation({
  input: z.extend(jobInput, {
    proposal: orElse(flag('proposal'), false),
    startsAt: z.optional(instant(phrase('field.the-start'))),
  }),
  scope: taskScope,
  decide: (rows, input, context) =>
    arrangeJob(rows, input, 'arrange', context, (agreement) => {
      const slot = input.proposal ? agreement.proposedAppointment : agreement.appointment;
      if (!slot) return null;
      if ((input.startsAt ?? slot.startsAt) !== slot.startsAt)
        return refuse('conflict', phrase('appointment.changed-since'));
      return input.proposal
        ? { event: 'appointment-declined', slot: spanOf(slot), change: { proposedAppointment: null } }
        : {
            event: 'appointment-cancelled',
            slot: spanOf(slot),
            change: { appointment: null, remindAt: null },
          };
    }),
});

/** A reminder that the server was down for until after the start is dropped. */
export function remind(rows: RowSet, agreement: Agreement, context: Context): Effects {
  const { appointment, taskId, id: bidId } = agreement;
  const upcoming = (standingAppointment(agreement)?.startsAt ?? 0) > context.now;
  return {
    changes: {
      agreements: [{ ...agreement, remindAt: appointment && nextReminder(appointment, context.now) }],
      taskEvents: upcoming ? [historyLine(rows, taskId, 'reminded', context, { bidId })] : [],
    },
  };
}

export const APPOINTMENT_MUTATIONS = {
  'appointment.propose': proposeAppointment,
  'appointment.accept': acceptAppointment,
  'appointment.cancel': cancelAppointment,
};
