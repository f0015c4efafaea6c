import { Migration } from '@mikro-orm/migrations';

export class Search extends Migration {
  override up(): void {
    this.addSql(
      `create index "task_listed_newest" on "task" ("created_at" desc, "id") where "status" = 'open' and "invited_doer_id" is null;`,
    );
    // With the default sample, a word in a few tasks of a hundred is often taken for a rare one, and all its
    // matches are read.
    this.addSql(`alter table "task" alter column "search_text" set statistics 400;`);
    // The extension may be absent, forbidden, or already in another schema. The short pending list bounds what
    // each search reads of the newest tasks.
    this.addSql(`
      do $$
      declare home text;
      begin
        begin
          create extension if not exists pg_trgm;
        exception when others then
          return;
        end;
        select extnamespace::regnamespace into home from pg_extension where extname = 'pg_trgm';
        execute format($index$
          create index "task_listed_text" on "task"
          using gin ("search_text" %1$s.gin_trgm_ops, "location_text" %1$s.gin_trgm_ops)
          with (gin_pending_list_limit = 256) where "status" = 'open' and "invited_doer_id" is null
        $index$, home);
      exception when insufficient_privilege then
        return;
      end $$;
    `);
  }
}
