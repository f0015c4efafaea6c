import { totalOf } from '../../../shared/domain/bids/bid';
import type { Agreement, AgreementView } from '../../../shared/domain/hires/agreement';
import type { Appointment, ChangeOrder } from '../../../shared/domain/hires/job';
import type { Proof } from '../../../shared/domain/hires/proof';
import { pick } from '../../../shared/kernel/fields';
import { decimalMoney } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { urlsOf } from '../files/present';

const presentAppointment = (slot: Appointment | null) =>
  slot && { ...pick(slot, ['minutes', 'proposedBy']), startsAt: isoTime(slot.startsAt) };

const presentChangeOrder = (order: ChangeOrder) => ({
  ...pick(order, ['id', 'proposedBy', 'scope', 'status']),
  amountBefore: decimalMoney(order.amountBefore),
  amount: decimalMoney(order.amount),
  validUntil: isoTime(order.validUntil),
  createdAt: isoTime(order.createdAt),
  decidedAt: isoTime(order.decidedAt),
});

export const presentProof = (proof: Proof, checklist: string[]) => ({
  ...pick(proof, ['item', 'done', 'note']),
  text: checklist[proof.item - 1] ?? null,
  beforeURLs: urlsOf(proof.before),
  afterURLs: urlsOf(proof.after),
  doneAt: isoTime(proof.doneAt),
  otherNotes: proof.otherNotes.map((note) => ({ ...note, writtenAt: isoTime(note.writtenAt) })),
  late: proof.late && {
    ...pick(proof.late, ['done', 'note']),
    photoURLs: urlsOf(
      [...proof.before, ...proof.after].filter(({ id }) => proof.late?.photoIds.includes(id)),
    ),
    receivedAt: isoTime(proof.late.receivedAt),
  },
});

export const presentPaid = (paid: Agreement['paid']) =>
  paid && { ...paid, amount: decimalMoney(paid.amount), at: isoTime(paid.at) };

export function presentAgreement(agreement: AgreementView) {
  const { dispute, paid } = agreement;
  return {
    id: agreement.id,
    bidId: agreement.id,
    ...pick(agreement, ['doerId', 'status', 'feePercent', 'calledOffBy', 'calledOffReason']),
    amount: decimalMoney(agreement.offer.amount),
    total: decimalMoney(totalOf(agreement.offer)),
    fee: decimalMoney(agreement.fee),
    createdAt: isoTime(agreement.createdAt),
    startedAt: isoTime(agreement.startedAt),
    markedDoneAt: isoTime(agreement.markedDoneAt),
    completesAt: isoTime(agreement.completesAt),
    endedAt: isoTime(agreement.endedAt),
    reviewsCloseAt: isoTime(agreement.reviewsCloseAt),
    appointment: presentAppointment(agreement.appointment),
    proposedAppointment: presentAppointment(agreement.proposedAppointment),
    changeOrders: agreement.changeOrders.map(presentChangeOrder),
    dispute: dispute && { ...dispute, createdAt: isoTime(dispute.createdAt) },
    paid: presentPaid(paid),
  };
}
