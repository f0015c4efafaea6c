import { Migration } from '@mikro-orm/migrations';

export class People extends Migration {
  override up(): void {
    this.addSql(`
      alter table "profile"
        add column "pending_email" text not null default '',
        add column "invited" boolean not null default false,
        add column "creator_rating_total" int not null default 0,
        add column "creator_review_count" int not null default 0;
    `);

    this.addSql(`
      update profile set invited = true
      where status <> 'deleted' and not onboarded
        and id in (select person_id from audit_entry where action = 'add-doer')
        and id not in (select user_id from password union select user_id from identity);
    `);

    // One rating counted the reviews of both roles.
    this.addSql(`
      with received as (
        select *, row_number() over (partition by reviewee_id, "by" order by created_at desc, id) as place
        from review where revealed and not removed
      )
      update profile
      set (rating_total, review_count, creator_rating_total, creator_review_count, recent_reviews) =
        (counted.total, counted.reviews, counted.creator_total, counted.creator_reviews, counted.recent)
      from (
        select reviewee_id,
          coalesce(sum(rating) filter (where "by" = 'creator'), 0) as total,
          count(*) filter (where "by" = 'creator') as reviews,
          coalesce(sum(rating) filter (where "by" = 'doer'), 0) as creator_total,
          count(*) filter (where "by" = 'doer') as creator_reviews,
          jsonb_agg(
            jsonb_build_object('id', id, 'revieweeId', reviewee_id, 'by', "by", 'category', category,
              'rating', rating, 'comment', comment, 'createdAt', (extract(epoch from created_at) * 1000)::bigint)
            order by created_at desc, id
          ) filter (where place <= 3) as recent
        from received group by reviewee_id
      ) as counted
      where profile.id = counted.reviewee_id;
    `);
  }
}
