import type { Queues } from '../../shared/admin/queues';
import { DAY } from '../../shared/model/time';
import { DeliveryEntity } from '../db/entities/alerts';
import { ProfileEntity } from '../db/entities/people';
import { AgreementEntity } from '../db/entities/tasks';
import { ReportEntity } from '../db/entities/trust';
import type { Services } from '../services';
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
