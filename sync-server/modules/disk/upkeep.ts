import { DAY } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import type { Services } from '../../sync/services';
import { tellAdmins } from '../people/tell-admins';

/** Once a day for each level, however often the disk crosses it. */
export async function alertAdmins(services: Services): Promise<void> {
  const [fullest] = await services.measureDisks();
  if (!fullest || fullest.level === 'ok') return;
  const news = phrase(fullest.level === 'low' ? 'alert.disk-low' : 'alert.disk-full');
  const words = { news, detail: phrase('alert-detail.disk'), path: '/admin' };
  await tellAdmins(services, { name: `disk-${fullest.level}`, everyMs: DAY }, words);
}

const ALL_PARTS_BYTES = 2 * 2 ** 30;

/**
 * Unfinished uploads are in the database, whose disk the server may not see. Those that have stood still for longest
 * give way, and their devices start them again.
 */
export async function trimParts({ database }: Services, most = ALL_PARTS_BYTES): Promise<void> {
  await database.writePool.query(
    `delete from upload_part where (owner_id, file_id, digest) in (
       select owner_id, file_id, digest from (
         select owner_id, file_id, digest, sum(sum(length(bytes))) over (order by max(received_at) desc) as held
         from upload_part group by 1, 2, 3
       ) uploads where held > $1)`,
    [most],
  );
}
