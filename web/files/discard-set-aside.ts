import type { Replica } from '../replica/replica';
import { removeUpload } from './remove-upload';

/** The files that only this work named go at the next tidying. */
export async function discardSetAside(replica: Replica, ids: number[]): Promise<void> {
  for (const item of await replica.setAside.bulkGet(ids))
    if (item?.kind === 'upload') await removeUpload(replica, item.fileId);
  await replica.write(({ setAside }) => setAside.bulkDelete(ids));
}
