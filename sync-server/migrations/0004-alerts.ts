import { Migration } from '@mikro-orm/migrations';

export class Alerts extends Migration {
  override up(): void {
    this.addSql(`
      create table "delivery" (
        "id" text not null,
        "user_id" text not null,
        "channel" text not null,
        "what" text not null,
        "status" text not null,
        "attempts" int not null,
        "reason" text not null,
        "updated_at" timestamptz not null,
        constraint "delivery_pkey" primary key ("id")
      );
      create index "delivery_user_id_index" on "delivery" ("user_id");
      create index "delivery_status_updated_at_index" on "delivery" ("status", "updated_at");

      create table "notification" (
        "id" text not null,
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
        "created_at" timestamptz not null,
        constraint "notification_pkey" primary key ("id")
      );
      create index "notification_actor_id_index" on "notification" ("actor_id");
      create index "notification_quoted_id_index" on "notification" ("quoted_id");
      create index "notification_user_id_created_at_index" on "notification" ("user_id", "created_at");

      create table "phone_code" (
        "user_id" text not null,
        "phone" text not null,
        "digest" text not null,
        "attempts" int not null,
        "expires_at" timestamptz not null,
        constraint "phone_code_pkey" primary key ("user_id")
      );

      create table "push_subscription" (
        "id" text not null,
        "user_id" text not null,
        "sid" text not null,
        "endpoint" text not null,
        "p256dh" text not null,
        "auth" text not null,
        "topics" jsonb not null,
        "user_agent" text not null,
        "created_at" timestamptz not null,
        "last_used" timestamptz null,
        constraint "push_subscription_pkey" primary key ("id")
      );
      create index "push_subscription_user_id_index" on "push_subscription" ("user_id");
      create index "push_subscription_sid_index" on "push_subscription" ("sid");
      alter table "push_subscription" add constraint "push_subscription_endpoint_unique" unique ("endpoint");

      create table "sms_stop" (
        "digest" text not null,
        "created_at" timestamptz not null,
        constraint "sms_stop_pkey" primary key ("digest")
      );

      alter table "push_subscription" add constraint "push_subscription_sid_foreign"
        foreign key ("sid") references "session" ("sid") on update cascade on delete cascade;

      alter table "link"
        add column "mailed_to" text null;

      alter table "profile"
        add column "alert_categories" jsonb not null default '[]',
        add column "alert_keywords" jsonb not null default '[]',
        add column "min_budget" bigint null,
        add column "max_budget" bigint null,
        add column "notification_radius" int not null default 25,
        add column "muted_alerts" jsonb not null default '[]',
        add column "email_alerts" boolean not null default true,
        add column "alert_email" text not null default '',
        add column "confirmed_email" text not null default '',
        add column "bounced_email" text not null default '',
        add column "sms_notifications" boolean not null default true,
        add column "confirmed_phone" text not null default '',
        add column "sms_consent" jsonb null,
        add column "sms_stopped" boolean not null default false;
      create index "profile_confirmed_phone_index" on "profile" ("confirmed_phone");

      create index "profile_doer_place" on "profile" ("latitude", "longitude")
        where "user_type" <> 'creator' and "status" = 'active';

      create index "profile_doer_categories" on "profile" using gin ((coalesce(nullif("alert_categories", '[]'), '["any"]'))) with (fastupdate = off)
        where "user_type" <> 'creator' and "status" = 'active';
    `);
  }
}
