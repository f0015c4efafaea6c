import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { viewsOf } from '../../../shared/kernel/names';
import type { Found, Reader, Window } from '../../sync/reader';
import { AgreementEntity } from './entities';

/** Tasks are read whole, so a long record is read a part at a time. */
const BATCH = 100;

/** The ids of a user's agreements, newest first: all of them, or only those that are live or have ended. */
export function findJobs(
  reader: Reader,
  userId: string,
  window: Window,
  only?: 'live' | 'ended',
): Promise<Found> {
  const where = {
    $or: [{ creatorId: userId }, { doerId: userId }],
    ...(only && { endedAt: only === 'live' ? null : { $ne: null } }),
  };
  return reader.findIds(AgreementEntity, where, window);
}

export const EVERY: Window = { offset: 0, limit: 2 ** 31 };

/** Those of these agreements that the user may see, in the order of `ids`. */
export async function readJobs(reader: Reader, userId: string, ids: string[]): Promise<AgreementView[]> {
  const jobs: AgreementView[] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const batch = ids.slice(from, from + BATCH);
    const seen = viewsOf(await reader.see(userId, await reader.tasksOf('Agreement', batch)), 'agreements');
    jobs.push(...batch.flatMap((id) => seen.find((one) => one.id === id) ?? []));
  }
  return jobs;
}
