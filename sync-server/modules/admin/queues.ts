import type { Queues } from '../../../shared/domain/admin/answers';
import { DAY } from '../../../shared/values/time/time';
import { DeliveryEntity } from '../../channels/delivery/entities';
import type { Services } from '../../sync/services';
import { AgreementEntity } from '../hires/entities';
import { ProfileEntity } from '../people/entities';
import { ReportEntity } from '../trust/entities';
import { IN_DISPUTE } from './disputes';

export const AWAITING_VERIFICATION = { verificationStatus: 'pending', status: { $ne: 'deleted' } } as const;

export async function countQueues({ reader, clock }: Services): Promise<Queues> {
  return {
    verifications: await reader.em().count(ProfileEntity, AWAITING_VERIFICATION),
    reports: await reader.em().count(ReportEntity, { status: 'open' }),
    disputes: await reader.em().count(AgreementEntity, IN_DISPUTE),
    deliveries: await reader
      .em()
      .count(DeliveryEntity, { status: 'failed', updatedAt: { $gt: clock() - DAY } }),
  };
}
