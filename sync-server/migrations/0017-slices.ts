import { Migration } from '@mikro-orm/migrations';

/**
 * Cuts each area into slices of 1,000 tasks, the oldest first, and copies its cards. Rows keep their versions.
 * A device finds the first slice's checksum changed, and so downloads that again.
 */
export class Slices extends Migration {
  override up(): void {
    this.addSql(`
      create table "sliced_area" (
        "name" text not null,
        "newest" int not null,
        constraint "sliced_area_pkey" primary key ("name")
      );
      drop index "feed_areas";
      create index "feed_areas" on "feed" ("name") where "name" like 'area:%' or "name" like 'anywhere%';

      insert into sliced_area (name, newest)
      select name, task_count / 1000 from feed
      where task_count >= 1000 and (name like 'area:%' or name = 'anywhere');

      with placed as (
        select feed, aggregate,
               (row_number() over (partition by feed order by view->'createdAt', version) - 1) / 1000 as slice
        from feed_row
        where feed in (select name from sliced_area) and collection = 'tasks' and view is not null
      )
      update feed_row set feed = placed.feed || '#' || slice from placed
      where slice > 0 and feed_row.feed = placed.feed and feed_row.aggregate = placed.aggregate;

      insert into feed_row (feed, collection, id, aggregate, version, revision, view, digest, hash)
      select 'cards:' || feed, collection, id, aggregate, version, revision, view, digest, hash from feed_row
      where collection = 'cards' and view is not null and feed <> 'verified-creators';

      insert into feed (name, version, checksum, task_count)
      select feed, max(version), bit_xor(hash), count(view) filter (where collection = 'tasks') from feed_row
      where feed like 'cards:%' or split_part(feed, '#', 1) in (select name from sliced_area) group by feed
      on conflict (name) do update set checksum = excluded.checksum, task_count = excluded.task_count;`);
  }
}
