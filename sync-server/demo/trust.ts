import { nanoid } from 'nanoid';
import { actOnUser } from '../../shared/domain/admin/act-on-user';
import { personAggregate } from '../../shared/domain/people/actor';
import { submitVerification } from '../../shared/domain/people/verification-mutation';
import { orThrow } from '../platform/http/api-error';
import type { Services } from '../sync/services';
import type { Cast } from './cast';
import { uploadDrawings } from './pictures';

/** An admin with something in each queue, two verified members, and a portfolio. */
export async function seedTrust(services: Services, { idOf, act }: Cast): Promise<void> {
  const { writer } = services;
  const adminId = idOf('Operator');
  await writer.transact([{ writes: [personAggregate(adminId)] }], (batch) => {
    const profiles = batch.rows.within('profiles', adminId).map((profile) => ({ ...profile, isAdmin: true }));
    batch.apply({ changes: { profiles } });
  });

  for (const who of ['Inspector', 'Agent', 'Stager'] as const) {
    const userId = idOf(who);
    const documents = await uploadDrawings(services, userId, 0, 1);
    orThrow(await writer.mutate(userId, submitVerification, { documents, provider: 'manual' }));
    if (who !== 'Stager')
      orThrow(await writer.mutate(adminId, actOnUser(nanoid()), { action: 'approve-verification', userId }));
  }

  const portfolioIds = await uploadDrawings(services, idOf('Photographer'), 0, 1, 2);
  await act('Photographer', 'profile.edit', { portfolioIds });
  await act('Landlord', 'report.submit', {
    kind: 'person',
    targetId: idOf('Builder'),
    reason: 'False or misleading',
    details: 'A sample report: the profile says bonded, and I was shown no papers.',
  });
}
