import { Migration } from '@mikro-orm/migrations';

export class Marketplace extends Migration {
  override up(): void {
    this.addSql(`
      create table "address" (
        "id" text not null,
        "street_address" text not null,
        "access_notes" text not null,
        constraint "address_pkey" primary key ("id")
      );

      create table "feed" (
        "name" text not null,
        "version" bigint not null,
        "checksum" int not null,
        "task_count" int not null,
        constraint "feed_pkey" primary key ("name")
      );
      create index "feed_areas" on "feed" ("name") where "name" like 'area:%';

      create table "feed_row" (
        "feed" text not null,
        "collection" text not null,
        "id" text not null,
        "aggregate" text not null,
        "version" bigint not null,
        "revision" int not null,
        "view" jsonb null,
        "digest" text null,
        "hash" int not null,
        "removed_at" timestamptz null,
        constraint "feed_row_pkey" primary key ("feed", "collection", "id")
      );
      create index "feed_row_aggregate_index" on "feed_row" ("aggregate");
      create index "feed_row_feed_version_index" on "feed_row" ("feed", "version");

      create table "generated" (
        "name" text not null,
        "value" text not null,
        constraint "generated_pkey" primary key ("name")
      );

      create table "password" (
        "user_id" text not null,
        "hash" text not null,
        constraint "password_pkey" primary key ("user_id")
      );

      create table "profile" (
        "id" text not null,
        "email" text not null,
        "first_name" text not null,
        "last_name" text not null,
        "user_type" text not null,
        "location" text not null,
        "latitude" double precision null,
        "longitude" double precision null,
        "phone" text not null,
        "time_zone" text not null,
        "onboarded" boolean not null,
        "is_admin" boolean not null,
        "verified" boolean not null,
        "preferred_payment_methods" jsonb not null,
        "payment_terms" text not null,
        "deposit_percentage" int not null,
        "services" jsonb not null,
        "availability" jsonb not null,
        "qualifications" jsonb not null,
        "rating_total" int not null,
        "review_count" int not null,
        "recent_reviews" jsonb not null,
        "active_tasks" int not null,
        "completed_tasks" int not null,
        "completed_jobs" int not null,
        "categories" jsonb not null,
        "search_text" text not null,
        "location_text" text not null,
        "created_at" timestamptz not null,
        "updated_at" timestamptz not null,
        constraint "profile_pkey" primary key ("id")
      );
      alter table "profile" add constraint "profile_email_unique" unique ("email");

      create table "rate_limit" (
        "key" text not null,
        "points" int not null default 0,
        "expire" bigint null,
        constraint "rate_limit_pkey" primary key ("key")
      );

      create table "replica" (
        "id" text not null,
        "user_id" text not null,
        "last_n" int not null,
        "refusals" jsonb not null,
        constraint "replica_pkey" primary key ("id")
      );

      create table "session" (
        "sid" text not null,
        "user_id" text not null,
        "sess" jsonb not null,
        "expire" timestamptz not null,
        constraint "session_pkey" primary key ("sid")
      );
      create index "session_user_id_index" on "session" ("user_id");

      create table "task" (
        "id" text not null,
        "creator_id" text not null,
        "title" text not null,
        "description" text not null,
        "category" text not null,
        "budget" bigint not null,
        "location" text not null,
        "latitude" double precision null,
        "longitude" double precision null,
        "due_date" text not null,
        "due_day" text null,
        "due_at" timestamptz null,
        "requirements" jsonb not null,
        "preferred_payment_methods" jsonb not null,
        "payment_terms" text not null,
        "status" text not null,
        "terms_revision" int not null,
        "invited_doer_id" text null,
        "closes_at" timestamptz null,
        "search_text" text not null,
        "location_text" text not null,
        "created_at" timestamptz not null,
        constraint "task_pkey" primary key ("id")
      );
      create index "task_invited_doer_id_index" on "task" ("invited_doer_id");
      create index "task_closes_at_index" on "task" ("closes_at");
      create index "task_creator_id_created_at_index" on "task" ("creator_id", "created_at");
      create index "task_status_created_at_index" on "task" ("status", "created_at");

      create table "conversation" (
        "id" text not null,
        "first_id" text not null,
        "second_id" text not null,
        "task_id" text null,
        "task_title" text null,
        "sent" jsonb not null,
        "read" jsonb not null,
        "last_message" jsonb not null,
        "last_message_at" timestamptz not null,
        constraint "conversation_pkey" primary key ("id")
      );
      create index "conversation_first_id_index" on "conversation" ("first_id");
      create index "conversation_second_id_index" on "conversation" ("second_id");

      create table "message" (
        "id" text not null,
        "conversation_id" text not null,
        "sender_id" text not null,
        "receiver_id" text not null,
        "task_id" text null,
        "content" text not null,
        "position" int not null,
        "sender_position" int not null,
        "archived" boolean not null,
        "created_at" timestamptz not null,
        constraint "message_pkey" primary key ("id")
      );
      alter table "message" add constraint "message_conversation_id_position_unique" unique ("conversation_id", "position");

      create table "bid" (
        "id" text not null,
        "task_id" text not null,
        "doer_id" text not null,
        "amount" bigint not null,
        "message" text not null,
        "estimated_time" text not null,
        "qualifications" jsonb not null,
        "needs_site_visit" boolean not null,
        "site_visit_cost" bigint not null,
        "preferred_payment_methods" jsonb not null,
        "payment_terms" text not null,
        "deposit_percentage" int not null,
        "status" text not null,
        "rejected_because" text null,
        "revision" int not null,
        "terms_revision" int not null,
        "created_at" timestamptz not null,
        constraint "bid_pkey" primary key ("id")
      );
      create index "bid_task_id_index" on "bid" ("task_id");
      create index "bid_doer_id_created_at_index" on "bid" ("doer_id", "created_at");
      create unique index "bid_one_live_per_doer" on "bid" ("task_id", "doer_id") where "status" in ('pending', 'accepted');

      create table "agreement" (
        "id" text not null,
        "task_id" text not null,
        "creator_id" text not null,
        "doer_id" text not null,
        "task" jsonb not null,
        "offer" jsonb not null,
        "fee_percent" double precision not null,
        "fee" bigint not null,
        "status" text not null,
        "created_at" timestamptz not null,
        "started_at" timestamptz null,
        "marked_done_at" timestamptz null,
        "completes_at" timestamptz null,
        "ended_at" timestamptz null,
        "called_off_by" text null,
        "called_off_reason" text not null,
        "reviews_close_at" timestamptz null,
        constraint "agreement_pkey" primary key ("id")
      );
      create index "agreement_task_id_index" on "agreement" ("task_id");
      create index "agreement_creator_id_index" on "agreement" ("creator_id");
      create index "agreement_doer_id_index" on "agreement" ("doer_id");
      create index "agreement_completes_at_index" on "agreement" ("completes_at");
      create index "agreement_reviews_close_at_index" on "agreement" ("reviews_close_at");
      create unique index "agreement_one_per_task" on "agreement" ("task_id") where "status" <> 'called-off';

      create table "review" (
        "id" text not null,
        "task_id" text not null,
        "agreement_id" text not null,
        "reviewer_id" text not null,
        "reviewee_id" text not null,
        "by" text not null,
        "category" text not null,
        "rating" int not null,
        "comment" text not null,
        "revealed" boolean not null,
        "created_at" timestamptz not null,
        constraint "review_pkey" primary key ("id")
      );
      create index "review_task_id_index" on "review" ("task_id");
      create index "review_reviewee_id_created_at_index" on "review" ("reviewee_id", "created_at");
      alter table "review" add constraint "review_agreement_id_reviewer_id_unique" unique ("agreement_id", "reviewer_id");

      create table "task_event" (
        "id" text not null,
        "task_id" text not null,
        "position" int not null,
        "type" text not null,
        "actor_id" text null,
        "bid_id" text null,
        "revision" int null,
        "changes" jsonb not null,
        "note" text not null,
        "created_at" timestamptz not null,
        constraint "task_event_pkey" primary key ("id")
      );
      create index "task_event_task_id_index" on "task_event" ("task_id");

      alter table "replica" add constraint "replica_user_id_foreign" foreign key ("user_id") references "profile" ("id") on update cascade;

      alter table "session" add constraint "session_user_id_foreign" foreign key ("user_id") references "profile" ("id") on update cascade;

      alter table "task" add constraint "task_creator_id_foreign" foreign key ("creator_id") references "profile" ("id") on update cascade;
      alter table "task" add constraint "task_invited_doer_id_foreign" foreign key ("invited_doer_id") references "profile" ("id") on update cascade on delete set null;

      alter table "conversation" add constraint "conversation_first_id_foreign" foreign key ("first_id") references "profile" ("id") on update cascade;
      alter table "conversation" add constraint "conversation_second_id_foreign" foreign key ("second_id") references "profile" ("id") on update cascade;
      alter table "conversation" add constraint "conversation_task_id_foreign" foreign key ("task_id") references "task" ("id") on update cascade on delete set null;

      alter table "message" add constraint "message_conversation_id_foreign" foreign key ("conversation_id") references "conversation" ("id") on update cascade;

      alter table "bid" add constraint "bid_task_id_foreign" foreign key ("task_id") references "task" ("id") on update cascade;
      alter table "bid" add constraint "bid_doer_id_foreign" foreign key ("doer_id") references "profile" ("id") on update cascade;

      alter table "agreement" add constraint "agreement_task_id_foreign" foreign key ("task_id") references "task" ("id") on update cascade;
      alter table "agreement" add constraint "agreement_creator_id_foreign" foreign key ("creator_id") references "profile" ("id") on update cascade;
      alter table "agreement" add constraint "agreement_doer_id_foreign" foreign key ("doer_id") references "profile" ("id") on update cascade;

      alter table "review" add constraint "review_task_id_foreign" foreign key ("task_id") references "task" ("id") on update cascade;
      alter table "review" add constraint "review_agreement_id_foreign" foreign key ("agreement_id") references "agreement" ("id") on update cascade;
      alter table "review" add constraint "review_reviewer_id_foreign" foreign key ("reviewer_id") references "profile" ("id") on update cascade;
      alter table "review" add constraint "review_reviewee_id_foreign" foreign key ("reviewee_id") references "profile" ("id") on update cascade;

      alter table "task_event" add constraint "task_event_task_id_foreign" foreign key ("task_id") references "task" ("id") on update cascade;
    `);
  }
}
