import { Migration } from '@mikro-orm/migrations';

/** The schema of 0.2.0, whose databases and backups also list the steps 0002 to 0006 that this takes in. */
export class Marketplace extends Migration {
  override up(): void {
    this.addSql(`
      create table "address" (
        "id" text primary key,
        "street_address" text not null,
        "access_notes" text not null
      );

      create table "audit_entry" (
        "id" text primary key,
        "admin_id" text null,
        "action" text not null,
        "person_id" text null,
        "target_id" text null,
        "note" text not null,
        "created_at" timestamptz not null
      );
      create index "audit_entry_created_at_index" on "audit_entry" ("created_at");

      create table "delivery" (
        "id" text primary key,
        "user_id" text not null,
        "channel" text not null,
        "what" text not null,
        "status" text not null,
        "attempts" int not null,
        "reason" text not null,
        "updated_at" timestamptz not null
      );
      create index "delivery_user_id_index" on "delivery" ("user_id");
      create index "delivery_status_updated_at_index" on "delivery" ("status", "updated_at");

      create table "feed" (
        "name" text primary key,
        "version" bigint not null,
        "checksum" int not null,
        "task_count" int not null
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
        primary key ("feed", "collection", "id")
      );
      create index "feed_row_aggregate_index" on "feed_row" ("aggregate");
      create index "feed_row_feed_version_index" on "feed_row" ("feed", "version");

      create table "generated" (
        "name" text primary key,
        "value" text not null
      );

      create table "identity" (
        "issuer" text not null,
        "subject" text not null,
        "user_id" text not null,
        primary key ("issuer", "subject"),
        constraint "identity_user_id_issuer_unique" unique ("user_id", "issuer")
      );

      create table "link" (
        "digest" text primary key,
        "purpose" text not null,
        "user_id" text null,
        "expires_at" timestamptz not null,
        "mailed_to" text null
      );
      create index "link_user_id_index" on "link" ("user_id");

      create table "notification" (
        "id" text primary key,
        "user_id" text not null,
        "topic" text not null,
        "actor_id" text null,
        "actor_name" text not null,
        "title" text not null,
        "body" text not null,
        "path" text not null,
        "task_id" text null,
        "quoted_id" text null,
        "revision" int not null,
        "alerted" int not null,
        "read" boolean not null,
        "state" text not null,
        "created_at" timestamptz not null
      );
      create index "notification_actor_id_index" on "notification" ("actor_id");
      create index "notification_quoted_id_index" on "notification" ("quoted_id");
      create index "notification_user_id_created_at_index" on "notification" ("user_id", "created_at");

      create table "password" (
        "user_id" text primary key,
        "hash" text not null
      );

      create table "phone_code" (
        "user_id" text primary key,
        "phone" text not null,
        "digest" text not null,
        "attempts" int not null,
        "expires_at" timestamptz not null
      );

      create table "profile" (
        "id" text primary key,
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
        "status" text not null default 'active',
        "profile_privacy" text not null default 'public',
        "phone_privacy" text not null default 'private',
        "picture" jsonb null,
        "portfolio" jsonb not null default '[]',
        "blocked" jsonb not null default '[]',
        "verification_status" text not null default 'none',
        "verification_provider" text null,
        "verification_documents" jsonb not null default '[]',
        "verification_reason" text not null default '',
        "verification_submitted_at" timestamptz null,
        "chekr_score" int null,
        "chekr_last_checked" timestamptz null,
        "alert_categories" jsonb not null default '[]',
        "alert_keywords" jsonb not null default '[]',
        "min_budget" bigint null,
        "max_budget" bigint null,
        "notification_radius" int not null default 25,
        "muted_alerts" jsonb not null default '[]',
        "email_alerts" boolean not null default true,
        "alert_email" text not null default '',
        "confirmed_email" text not null default '',
        "bounced_email" text not null default '',
        "sms_notifications" boolean not null default true,
        "confirmed_phone" text not null default '',
        "sms_consent" jsonb null,
        "sms_stopped" boolean not null default false,
        "favourites" jsonb not null default '[]',
        constraint "profile_email_unique" unique ("email")
      );
      create index "profile_verification_status_index" on "profile" ("verification_status");
      create index "profile_inactive" on "profile" ("id") where "status" <> 'active';
      create index "profile_confirmed_phone_index" on "profile" ("confirmed_phone");
      create index "profile_doer_place" on "profile" ("latitude", "longitude") where "user_type" <> 'creator' and "status" = 'active';
      create index "profile_doer_categories" on "profile" using gin ((coalesce(nullif("alert_categories", '[]'), '["any"]'))) with (fastupdate = off) where "user_type" <> 'creator' and "status" = 'active';

      create table "rate_limit" (
        "key" text primary key,
        "points" int not null default 0,
        "expire" bigint null
      );

      create table "sms_stop" (
        "digest" text primary key,
        "created_at" timestamptz not null
      );

      create table "file" (
        "id" text primary key,
        "owner_id" text not null constraint "file_owner_id_foreign" references "profile" on update cascade,
        "status" text not null,
        "kind" text null,
        "name" text not null,
        "width" int not null,
        "height" int not null,
        "bytes" int not null,
        "digest" text not null,
        "attached_to" jsonb not null,
        "is_document" boolean not null,
        "check_at" timestamptz null,
        "created_at" timestamptz not null
      );
      create index "file_owner_id_index" on "file" ("owner_id");
      create index "file_check_at_index" on "file" ("check_at");

      create table "replica" (
        "id" text primary key,
        "user_id" text not null constraint "replica_user_id_foreign" references "profile" on update cascade,
        "last_n" int not null,
        "refusals" jsonb not null
      );

      create table "report" (
        "id" text primary key,
        "reporter_id" text not null constraint "report_reporter_id_foreign" references "profile" on update cascade,
        "kind" text not null,
        "target_id" text not null,
        "subject_id" text null,
        "excerpt" text not null,
        "file_ids" jsonb not null,
        "reason" text not null,
        "details" text not null,
        "status" text not null,
        "created_at" timestamptz not null,
        "resolved_at" timestamptz null
      );
      create index "report_target_id_index" on "report" ("target_id");
      create index "report_status_created_at_index" on "report" ("status", "created_at");

      create table "series" (
        "id" text primary key,
        "creator_id" text not null constraint "series_creator_id_foreign" references "profile" on update cascade,
        "title" text not null,
        "repeat" text not null,
        "offer_to_last_doer" boolean not null,
        "invited_doer_id" text null,
        "last_task_id" text not null,
        "last_doer_id" text null,
        "time_zone" text not null,
        "started_at" timestamptz not null,
        "next_at" timestamptz null,
        "stopped_because" text not null
      );
      create index "series_creator_id_index" on "series" ("creator_id");
      create index "series_next_at_index" on "series" ("next_at");

      create table "session" (
        "sid" text primary key,
        "user_id" text not null constraint "session_user_id_foreign" references "profile" on update cascade,
        "sess" jsonb not null,
        "expire" timestamptz not null,
        "user_agent" text not null default '',
        "signed_in_at" timestamptz null,
        "last_seen_at" timestamptz null
      );
      create index "session_user_id_index" on "session" ("user_id");

      create table "task" (
        "id" text primary key,
        "creator_id" text not null constraint "task_creator_id_foreign" references "profile" on update cascade,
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
        "invited_doer_id" text null constraint "task_invited_doer_id_foreign" references "profile" on update cascade on delete set null,
        "closes_at" timestamptz null,
        "search_text" text not null,
        "location_text" text not null,
        "created_at" timestamptz not null,
        "images" jsonb not null default '[]',
        "removed" boolean not null default false,
        "checklist" jsonb not null default '[]',
        "offer_ends_at" timestamptz null
      );
      create index "task_invited_doer_id_index" on "task" ("invited_doer_id");
      create index "task_closes_at_index" on "task" ("closes_at");
      create index "task_creator_id_created_at_index" on "task" ("creator_id", "created_at");
      create index "task_status_created_at_index" on "task" ("status", "created_at");
      create index "task_offer_ends_at_index" on "task" ("offer_ends_at");
      create index "task_listed_newest" on "task" ("created_at" desc, "id") where "status" = 'open' and "invited_doer_id" is null;

      create table "agreement" (
        "id" text primary key,
        "task_id" text not null constraint "agreement_task_id_foreign" references "task" on update cascade,
        "creator_id" text not null constraint "agreement_creator_id_foreign" references "profile" on update cascade,
        "doer_id" text not null constraint "agreement_doer_id_foreign" references "profile" on update cascade,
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
        "appointment" jsonb null,
        "proposed_appointment" jsonb null,
        "remind_at" timestamptz null,
        "change_orders" jsonb not null default '[]',
        "dispute" jsonb null,
        "disputed_at" timestamptz null,
        "paid" jsonb null
      );
      create index "agreement_task_id_index" on "agreement" ("task_id");
      create index "agreement_creator_id_index" on "agreement" ("creator_id");
      create index "agreement_doer_id_index" on "agreement" ("doer_id");
      create index "agreement_completes_at_index" on "agreement" ("completes_at");
      create index "agreement_reviews_close_at_index" on "agreement" ("reviews_close_at");
      create unique index "agreement_one_per_task" on "agreement" ("task_id") where "status" <> 'called-off';
      create index "agreement_remind_at_index" on "agreement" ("remind_at");
      create index "agreement_disputed_at_index" on "agreement" ("disputed_at");

      create table "bid" (
        "id" text primary key,
        "task_id" text not null constraint "bid_task_id_foreign" references "task" on update cascade,
        "doer_id" text not null constraint "bid_doer_id_foreign" references "profile" on update cascade,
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
        "counters" jsonb not null default '[]',
        "valid_until" timestamptz null
      );
      create index "bid_task_id_index" on "bid" ("task_id");
      create index "bid_doer_id_created_at_index" on "bid" ("doer_id", "created_at");
      create unique index "bid_one_live_per_doer" on "bid" ("task_id", "doer_id") where "status" in ('pending', 'accepted');
      create index "bid_running_out" on "bid" ("valid_until") where "status" = 'pending' and "valid_until" is not null;

      create table "conversation" (
        "id" text primary key,
        "first_id" text not null constraint "conversation_first_id_foreign" references "profile" on update cascade,
        "second_id" text not null constraint "conversation_second_id_foreign" references "profile" on update cascade,
        "task_id" text null constraint "conversation_task_id_foreign" references "task" on update cascade on delete set null,
        "task_title" text null,
        "sent" jsonb not null,
        "read" jsonb not null,
        "last_message" jsonb not null,
        "last_message_at" timestamptz not null
      );
      create index "conversation_first_id_index" on "conversation" ("first_id");
      create index "conversation_second_id_index" on "conversation" ("second_id");

      create table "push_subscription" (
        "id" text primary key,
        "user_id" text not null,
        "sid" text not null constraint "push_subscription_sid_foreign" references "session" on update cascade on delete cascade,
        "endpoint" text not null,
        "p256dh" text not null,
        "auth" text not null,
        "topics" jsonb not null,
        "user_agent" text not null,
        "created_at" timestamptz not null,
        "last_used" timestamptz null,
        constraint "push_subscription_endpoint_unique" unique ("endpoint")
      );
      create index "push_subscription_user_id_index" on "push_subscription" ("user_id");
      create index "push_subscription_sid_index" on "push_subscription" ("sid");

      create table "question" (
        "id" text primary key,
        "task_id" text not null constraint "question_task_id_foreign" references "task" on update cascade,
        "asker_id" text not null constraint "question_asker_id_foreign" references "profile" on update cascade,
        "content" text not null,
        "answer" text not null,
        "answered_at" timestamptz null,
        "removed" boolean not null,
        "created_at" timestamptz not null
      );
      create index "question_task_id_index" on "question" ("task_id");
      create index "question_asker_id_index" on "question" ("asker_id");

      create table "task_event" (
        "id" text primary key,
        "task_id" text not null constraint "task_event_task_id_foreign" references "task" on update cascade,
        "position" int not null,
        "type" text not null,
        "actor_id" text null,
        "bid_id" text null,
        "revision" int null,
        "changes" jsonb not null,
        "note" text not null,
        "created_at" timestamptz not null
      );
      create index "task_event_task_id_index" on "task_event" ("task_id");

      create table "turn" (
        "id" text primary key,
        "task_id" text not null constraint "turn_task_id_foreign" references "task" on update cascade,
        "position" int not null,
        "doer_id" text null constraint "turn_doer_id_foreign" references "profile" on update cascade on delete set null,
        "minutes" int not null,
        "status" text not null
      );
      create index "turn_task_id_index" on "turn" ("task_id");
      create index "turn_doer_id_index" on "turn" ("doer_id");

      create table "message" (
        "id" text primary key,
        "conversation_id" text not null constraint "message_conversation_id_foreign" references "conversation" on update cascade,
        "sender_id" text not null,
        "receiver_id" text not null,
        "task_id" text null,
        "content" text not null,
        "position" int not null,
        "sender_position" int not null,
        "archived" boolean not null,
        "created_at" timestamptz not null,
        "attachments" jsonb not null default '[]',
        "removed" boolean not null default false,
        constraint "message_conversation_id_position_unique" unique ("conversation_id", "position")
      );

      create table "proof" (
        "id" text primary key,
        "task_id" text not null constraint "proof_task_id_foreign" references "task" on update cascade,
        "agreement_id" text not null constraint "proof_agreement_id_foreign" references "agreement" on update cascade,
        "item" int not null,
        "done" boolean not null,
        "note" text not null,
        "before" jsonb not null,
        "after" jsonb not null,
        "done_at" timestamptz null
      );
      create index "proof_task_id_index" on "proof" ("task_id");

      create table "review" (
        "id" text primary key,
        "task_id" text not null constraint "review_task_id_foreign" references "task" on update cascade,
        "agreement_id" text not null constraint "review_agreement_id_foreign" references "agreement" on update cascade,
        "reviewer_id" text not null constraint "review_reviewer_id_foreign" references "profile" on update cascade,
        "reviewee_id" text not null constraint "review_reviewee_id_foreign" references "profile" on update cascade,
        "by" text not null,
        "category" text not null,
        "rating" int not null,
        "comment" text not null,
        "revealed" boolean not null,
        "created_at" timestamptz not null,
        "removed" boolean not null default false,
        constraint "review_agreement_id_reviewer_id_unique" unique ("agreement_id", "reviewer_id")
      );
      create index "review_task_id_index" on "review" ("task_id");
      create index "review_reviewee_id_created_at_index" on "review" ("reviewee_id", "created_at");
    `);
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
