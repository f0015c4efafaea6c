import type { AgreementView } from '../../../shared/domain/hires/agreement';

export const otherParty = (agreement: AgreementView, userId: string) =>
  userId === agreement.doerId ? agreement.creator : agreement.doer;

/** Naming the agreement keeps queued work from landing on a later hire. */
export const jobInput = ({ taskId, id }: AgreementView) => ({ taskId, agreementId: id });

/** Whether times and changes can be proposed and answered: the lifecycle's `arrange`, with both parties there. */
export const mayArrange = ({ status, disputedAt, creator, doer }: AgreementView) =>
  status === 'live' && !disputedAt && !creator.absent && !doer.absent;
