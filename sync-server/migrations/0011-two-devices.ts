import { Migration } from '@mikro-orm/migrations';

export class TwoDevices extends Migration {
  override up(): void {
    this.addSql(`
      create table "edit_log" (
        "id" text not null,
        "user_id" text not null,
        "task_id" text null,
        "changed_at" jsonb not null,
        "others" jsonb not null,
        "clashed" boolean not null,
        constraint "edit_log_pkey" primary key ("id")
      );
      create index "edit_log_user_id_index" on "edit_log" ("user_id");

      alter table "proof"
        add column "other_notes" jsonb not null default '[]',
        add column "changed_at" jsonb not null default '{}',
        add column "late" jsonb null;
      alter table "message" add column "written_at" timestamptz null;
      alter table "task_event" add column "slot" jsonb null, add column "written_at" timestamptz null;

      -- What was paid is the total at the time of the mark, before any change that was agreed later.
      update "agreement" set "paid" = "paid" || jsonb_build_object('amount',
        ("offer"->>'siteVisitCost')::bigint + coalesce(
          (select (one->>'amountBefore')::bigint
           from jsonb_array_elements("change_orders") with ordinality as orders(one, place)
           where one->>'status' = 'agreed' and (one->>'decidedAt')::bigint > ("paid"->>'at')::bigint
           order by place limit 1),
          ("offer"->>'amount')::bigint))
      where jsonb_typeof("paid") = 'object';
    `);
  }
}
