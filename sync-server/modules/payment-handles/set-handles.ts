import {
  alertsForPayers,
  changeHandles,
  changesAny,
  type HandleChanges,
} from '../../../shared/domain/payment-handles/change';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Aggregate } from '../../../shared/kernel/aggregate';
import type { Instant } from '../../../shared/values/time/time';
import type { Services } from '../../sync/services';
import { mailToQueue, obstacleToMail } from '../account-mail/account-mail';
import { QUEUES } from '../account-mail/send';
import { AgreementEntity } from '../hires/entities';
import { runSteps } from '../people/profile-steps';
import { activeProfile, whileActive } from '../sign-in/accounts';

/** Past an allowance the change still goes through, or a thief could use it up to keep the owner from undoing theirs. */
async function mailFor(services: Services, { id, email, confirmedEmail }: Profile, from: { ip: string }) {
  if (await obstacleToMail(services, 'payment-details', email, id, confirmedEmail ? undefined : from))
    return [];
  const mail = mailToQueue(services, 'payment-details', email, id);
  // The address may be a stranger's, so it waits with the sign-ups.
  return [confirmedEmail ? mail : { ...mail, queue: QUEUES.welcome }];
}

export async function setHandles(
  services: Services,
  userId: string,
  given: HandleChanges,
  from: { ip: string },
): Promise<void> {
  const before = await activeProfile(services, userId);
  if (!changesAny(before, given)) return;
  const mails = await mailFor(services, before, from);
  await runSteps(services, userId, [
    whileActive,
    {
      decide(batch) {
        const profile = batch.rows.get('profiles', userId);
        if (!profile || !changesAny(profile, given)) return;
        batch.apply(changeHandles(profile, given, services.clock()));
        batch.queue(...mails);
      },
    },
  ]);
}

export async function alertPayers({ reader, writer }: Services, doerId: string, at: Instant): Promise<void> {
  const jobs = await reader.em().find(AgreementEntity, { doerId, status: { $ne: 'called-off' } });
  const rows = await reader.rows(jobs.map(({ taskId }): Aggregate => ({ kind: 'task', id: taskId })));
  const alerts = alertsForPayers(rows, jobs, at);
  if (alerts.length)
    await writer.transact([], (batch) =>
      batch.apply({ changes: {}, events: [{ type: 'alerts-raised', alerts }] }),
    );
}
