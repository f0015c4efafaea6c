import type { ShownFile } from '../../../shared/domain/admin/answers';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import { isReady } from '../../../shared/domain/files/attachment';
import type { Attachment } from '../../../shared/domain/files/file';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { proofId } from '../../../shared/domain/hires/proof';
import { originalPrice } from '../../../shared/domain/hires/receipt';
import type { RowSet } from '../../../shared/kernel/row-set';
import type { Services } from '../../sync/services';
import { revisionOf } from './seen';
import { readNames } from './users';

export const IN_DISPUTE = { disputedAt: { $ne: null } } as const;

const shown = (photos: Attachment[] = []): ShownFile[] =>
  photos.filter(isReady).map(({ id }) => ({ id, kind: 'image', name: '' }));

function reportOf(rows: RowSet, { id, task }: Agreement) {
  return [null, ...task.checklist].flatMap((text, item) => {
    const proof = rows.get('proofs', proofId(id, item));
    if (!proof && text === null) return [];
    return {
      item,
      text,
      done: proof?.done ?? false,
      doneAt: proof?.doneAt ?? null,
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
export async function readDisputes(services: Services, ids: string[]) {
  const { reader } = services;
  const rows = await reader.rows(await reader.tasksOf('Agreement', ids));
  const listed = ids.flatMap((id) => rows.get('agreements', id) ?? []);
  const named = await readNames(services, listed, ({ taskId, creatorId, doerId }) => [
    creatorId,
    doerId,
    ...rows.within('taskEvents', taskId).map(({ actorId }) => actorId),
  ]);

  return listed.flatMap((agreement) => {
    if (!agreement.dispute || !agreement.disputedAt) return [];
    const { id, taskId, dispute, offer, paid } = agreement;
    return {
      ...agreement,
      agreementId: id,
      revision: disputeRevision(rows, agreement),
      creator: named(agreement.creatorId),
      doer: named(agreement.doerId),
      openedBy: named(dispute.openedBy),
      openedAt: agreement.disputedAt,
      reason: dispute.reason,
      originalPrice: originalPrice(agreement),
      siteVisit: offer.siteVisitCost,
      total: totalOf(offer),
      paid: paid && { ...paid, markedBy: named(paid.markedBy) },
      changeOrders: agreement.changeOrders.map((order) => ({
        ...order,
        proposedBy: named(order.proposedBy),
      })),
      history: rows
        .within('taskEvents', taskId)
        .filter(({ bidId }) => !bidId || bidId === id)
        .toSorted((a, b) => a.position - b.position)
        .map((event) => ({ ...event, actor: named(event.actorId) })),
      report: reportOf(rows, agreement),
    };
  });
}
