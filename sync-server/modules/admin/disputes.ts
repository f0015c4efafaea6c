import type { AdminDispute, ShownFile } from '../../../shared/domain/admin/answers';
import { totalOf } from '../../../shared/domain/bids/bid';
import { isReady, type Attachment } from '../../../shared/domain/files/file';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { proofId } from '../../../shared/domain/hires/proof';
import { originalPrice } from '../../../shared/domain/hires/receipt';
import { pick } from '../../../shared/kernel/fields';
import type { RowSet } from '../../../shared/kernel/row-set';
import { decimalMoney } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { AgreementEntity } from '../hires/entities';
import { revisionOf } from './seen';
import { readNames } from './users';

export const IN_DISPUTE = { disputedAt: { $ne: null } } as const;

const shown = (photos: Attachment[] = []): ShownFile[] =>
  photos.filter(isReady).map(({ id }) => ({ id, kind: 'image', name: '' }));

function reportOf(rows: RowSet, { id, task }: Agreement): AdminDispute['report'] {
  return [null, ...task.checklist].flatMap((text, item) => {
    const proof = rows.get('proofs', proofId(id, item));
    if (!proof && text === null) return [];
    return {
      item,
      text,
      done: proof?.done ?? false,
      doneAt: isoTime(proof?.doneAt ?? null),
      note: proof?.note ?? '',
      before: shown(proof?.before),
      after: shown(proof?.after),
    };
  });
}

/** Whatever the parties can still do to a job in dispute enters its history or its report. */
export const disputeRevision = (rows: RowSet, agreement: Agreement) =>
  revisionOf(
    agreement.disputedAt,
    rows.within('taskEvents', agreement.taskId).length,
    reportOf(rows, agreement),
  );

/** Those of these agreements that are in dispute, in the order of `ids`. */
export async function readDisputes(services: Services, ids: string[]): Promise<AdminDispute[]> {
  const { reader } = services;
  const listed = await reader
    .em()
    .find(AgreementEntity, { id: ids }, { fields: ['taskId', 'creatorId', 'doerId'] });
  const rows = await reader.rows(
    aggregatesOf(
      'task',
      listed.map(({ taskId }) => taskId),
    ),
  );
  const named = await readNames(
    services,
    listed.flatMap(({ taskId, creatorId, doerId }) => [
      creatorId,
      doerId,
      ...rows.within('taskEvents', taskId).map(({ actorId }) => actorId),
    ]),
  );

  return ids.flatMap((id) => {
    const agreement = rows.get('agreements', id);
    if (!agreement?.dispute || !agreement.disputedAt) return [];
    const { taskId, dispute, appointment, paid } = agreement;
    const { amount: _, siteVisitCost, ...offer } = agreement.offer;
    return {
      taskId,
      agreementId: id,
      revision: disputeRevision(rows, agreement),
      creator: named(agreement.creatorId),
      doer: named(agreement.doerId),
      openedBy: named(dispute.openedBy),
      openedAt: isoTime(agreement.disputedAt),
      reason: dispute.reason,
      task: agreement.task,
      offer,
      originalPrice: decimalMoney(originalPrice(agreement)),
      siteVisit: decimalMoney(siteVisitCost),
      total: decimalMoney(totalOf(agreement.offer)),
      appointment: appointment && { startsAt: isoTime(appointment.startsAt), minutes: appointment.minutes },
      paid: paid && { markedBy: named(paid.markedBy), method: paid.method },
      changeOrders: agreement.changeOrders.map((order) => ({
        ...pick(order, ['id', 'scope', 'status']),
        proposedBy: named(order.proposedBy),
        amountBefore: decimalMoney(order.amountBefore),
        amount: decimalMoney(order.amount),
      })),
      history: rows
        .within('taskEvents', taskId)
        .filter(({ bidId }) => !bidId || bidId === id)
        .toSorted((a, b) => a.position - b.position)
        .map((event) => ({
          ...pick(event, ['type', 'note', 'changes']),
          actor: named(event.actorId),
          createdAt: isoTime(event.createdAt),
        })),
      report: reportOf(rows, agreement),
    };
  });
}
