import type { Agenda, AgendaEntry } from '../../../shared/domain/hires/agenda';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { jobStatus, type Receipt } from '../../../shared/domain/hires/receipt';
import { fullName } from '../../../shared/domain/people/profile';
import { decimalMoney, type Cents } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { presentAgreement, presentPaid } from './present';

const signedMoney = (cents: Cents) => (cents < 0 ? '-' : '') + decimalMoney(Math.abs(cents));

export function presentJob(agreement: AgreementView, userId: string) {
  const hired = userId === agreement.doerId;
  const other = hired ? agreement.creator : agreement.doer;
  return {
    ...presentAgreement(agreement),
    taskId: agreement.taskId,
    title: agreement.task.title,
    stage: jobStatus(agreement),
    role: hired ? ('doer' as const) : ('creator' as const),
    otherParty: { id: other.id, fullName: fullName(other) },
  };
}

const presentAgendaEntry = ({ agreement, slot }: AgendaEntry, userId: string) => ({
  ...presentJob(agreement, userId),
  startsAt: isoTime(slot?.startsAt ?? null),
  minutes: slot?.minutes ?? null,
});

export const presentReceipt = ({ deposit, paid, fee, ...receipt }: Receipt) => ({
  ...receipt,
  hiredAt: isoTime(receipt.hiredAt),
  endedAt: isoTime(receipt.endedAt),
  originalPrice: decimalMoney(receipt.originalPrice),
  changes: receipt.changes.map(({ scope, difference, agreedAt }) => ({
    scope,
    difference: signedMoney(difference),
    agreedAt: isoTime(agreedAt),
  })),
  siteVisit: decimalMoney(receipt.siteVisit),
  total: decimalMoney(receipt.total),
  deposit: deposit && { ...deposit, amount: decimalMoney(deposit.amount) },
  paid: presentPaid(paid),
  outstanding: signedMoney(receipt.outstanding),
  fee: fee && { ...fee, amount: decimalMoney(fee.amount), receives: decimalMoney(fee.receives) },
});

export function presentAgenda(agenda: Agenda, userId: string) {
  const list = (name: keyof Agenda) => agenda[name].map((entry) => presentAgendaEntry(entry, userId));
  return {
    upcoming: list('upcoming'),
    proposed: list('proposed'),
    unscheduled: list('unscheduled'),
    past: list('past'),
  };
}
