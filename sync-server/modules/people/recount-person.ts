import type { TrackRecord } from '../../../shared/domain/people/profile';
import { REVIEWS_ON_CARD } from '../../../shared/domain/people/public-review';
import { prepared } from '../../platform/database/transaction';
import type { Services } from '../../sync/services';

const selectRecord = prepared(`
  with received as (
      select *, row_number() over (partition by "by" order by created_at desc, id) as place
      from review where reviewee_id = $1 and revealed and not removed
    ),
       posted as (select status, category, invited_doer_id is null and not removed as public from task where creator_id = $1)
  select
    (select coalesce(sum(rating), 0)::int from received where "by" = 'creator') as "ratingTotal",
    (select count(*)::int from received where "by" = 'creator') as "reviewCount",
    (select coalesce(sum(rating), 0)::int from received where "by" = 'doer') as "creatorRatingTotal",
    (select count(*)::int from received where "by" = 'doer') as "creatorReviewCount",
    array(
      select json_build_object('id', id, 'revieweeId', reviewee_id, 'by', "by", 'category', category, 'rating', rating,
                               'comment', comment, 'createdAt', (extract(epoch from created_at) * 1000)::bigint)
      from received where place <= ${REVIEWS_ON_CARD} order by created_at desc, id
    ) as "recentReviews",
    (select count(*)::int from posted where public and status in ('open', 'assigned', 'active')) as "activeTasks",
    (select count(*)::int from posted where status = 'completed') as "completedTasks",
    (select count(*)::int from agreement where doer_id = $1 and status = 'completed') as "completedJobs",
    array(select category from posted where public group by 1 order by count(*) desc, 1) as categories
`);

/** Counts afresh under the person's lock, so that it does not matter how often or in what order it runs. */
export async function recountPerson({ writer }: Services, personId: string): Promise<void> {
  let record: TrackRecord | undefined;
  await writer.transact(
    [{ writes: [{ kind: 'person', id: personId }] }],
    (batch) => batch.update('profiles', personId, () => ({ ...record })),
    async (db) => ([record] = await selectRecord<TrackRecord>(db, personId)),
  );
}
