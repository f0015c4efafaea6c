import { unlisted } from '../../../shared/domain/people/lists';
import type { Aggregate } from '../../../shared/kernel/aggregate';
import type { Services } from '../../sync/services';
import { changeEach } from '../../sync/writer';

/** The people who have this one among their favourites, or have blocked them. */
export async function findListers({ database }: Services, personId: string): Promise<Aggregate[]> {
  const { rows } = await database.pool.query<Aggregate>(
    `select 'person' as kind, id from profile where (blocked || favourites) @> $1`,
    [JSON.stringify([{ id: personId }])],
  );
  return rows;
}

export async function unlist(services: Services, personId: string): Promise<void> {
  await changeEach(services.writer, await findListers(services, personId), (batch, { id }) =>
    batch.update('profiles', id, (one) => unlisted(one, personId)),
  );
}
