import type { Aggregate } from '../../../shared/kernel/aggregate';
import type { Services } from '../../sync/services';

/** The people who have this one among their favourites, or have blocked them. */
export async function findListers({ database }: Services, personId: string): Promise<Aggregate[]> {
  const { rows } = await database.pool.query<Aggregate>(
    `select 'person' as kind, id from profile where (blocked || favourites) @> $1`,
    [JSON.stringify([{ id: personId }])],
  );
  return rows;
}
