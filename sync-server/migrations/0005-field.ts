import { Migration } from '@mikro-orm/migrations';

export class FieldWork extends Migration {
  override up(): void {
    this.addSql(`
      create table "series" (
        "id" text not null,
        "creator_id" text not null,
        "title" text not null,
        "repeat" text not null,
        "offer_to_last_doer" boolean not null,
        "invited_doer_id" text null,
        "last_task_id" text not null,
        "last_doer_id" text null,
        "time_zone" text not null,
        "started_at" timestamptz not null,
        "next_at" timestamptz null,
        "stopped_because" text not null,
        constraint "series_pkey" primary key ("id")
      );
      create index "series_creator_id_index" on "series" ("creator_id");
      create index "series_next_at_index" on "series" ("next_at");

      create table "question" (
        "id" text not null,
        "task_id" text not null,
        "asker_id" text not null,
        "content" text not null,
        "answer" text not null,
        "answered_at" timestamptz null,
        "removed" boolean not null,
        "created_at" timestamptz not null,
        constraint "question_pkey" primary key ("id")
      );
      create index "question_task_id_index" on "question" ("task_id");
      create index "question_asker_id_index" on "question" ("asker_id");

      create table "proof" (
        "id" text not null,
        "task_id" text not null,
        "agreement_id" text not null,
        "item" int not null,
        "done" boolean not null,
        "note" text not null,
        "before" jsonb not null,
        "after" jsonb not null,
        "done_at" timestamptz null,
        constraint "proof_pkey" primary key ("id")
      );
      create index "proof_task_id_index" on "proof" ("task_id");

      create table "turn" (
        "id" text not null,
        "task_id" text not null,
        "position" int not null,
        "doer_id" text null,
        "minutes" int not null,
        "status" text not null,
        constraint "turn_pkey" primary key ("id")
      );
      create index "turn_task_id_index" on "turn" ("task_id");
      create index "turn_doer_id_index" on "turn" ("doer_id");

      alter table "series" add constraint "series_creator_id_foreign"
        foreign key ("creator_id") references "profile" ("id") on update cascade;

      alter table "question" add constraint "question_task_id_foreign"
        foreign key ("task_id") references "task" ("id") on update cascade;

      alter table "question" add constraint "question_asker_id_foreign"
        foreign key ("asker_id") references "profile" ("id") on update cascade;

      alter table "proof" add constraint "proof_task_id_foreign"
        foreign key ("task_id") references "task" ("id") on update cascade;

      alter table "proof" add constraint "proof_agreement_id_foreign"
        foreign key ("agreement_id") references "agreement" ("id") on update cascade;

      alter table "turn" add constraint "turn_task_id_foreign"
        foreign key ("task_id") references "task" ("id") on update cascade;

      alter table "turn" add constraint "turn_doer_id_foreign"
        foreign key ("doer_id") references "profile" ("id") on update cascade on delete set null;

      alter table "profile"
        add column "favourites" jsonb not null default '[]';

      alter table "task"
        add column "checklist" jsonb not null default '[]',
        add column "offer_ends_at" timestamptz null;
      create index "task_offer_ends_at_index" on "task" ("offer_ends_at");

      alter table "bid"
        add column "counters" jsonb not null default '[]',
        add column "valid_until" timestamptz null;

      create index "bid_running_out" on "bid" ("valid_until")
        where "status" = 'pending' and "valid_until" is not null;

      alter table "agreement"
        add column "appointment" jsonb null,
        add column "proposed_appointment" jsonb null,
        add column "remind_at" timestamptz null,
        add column "change_orders" jsonb not null default '[]',
        add column "dispute" jsonb null,
        add column "disputed_at" timestamptz null,
        add column "paid" jsonb null;
      create index "agreement_remind_at_index" on "agreement" ("remind_at");
      create index "agreement_disputed_at_index" on "agreement" ("disputed_at");
    `);
  }
}
