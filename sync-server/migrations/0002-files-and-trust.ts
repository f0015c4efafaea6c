import { Migration } from '@mikro-orm/migrations';

export class FilesAndTrust extends Migration {
  override up(): void {
    this.addSql(`
      create table "audit_entry" (
        "id" text not null,
        "admin_id" text null,
        "action" text not null,
        "person_id" text null,
        "target_id" text null,
        "note" text not null,
        "created_at" timestamptz not null,
        constraint "audit_entry_pkey" primary key ("id")
      );
      create index "audit_entry_created_at_index" on "audit_entry" ("created_at");

      create table "link" (
        "digest" text not null,
        "purpose" text not null,
        "user_id" text null,
        "expires_at" timestamptz not null,
        constraint "link_pkey" primary key ("digest")
      );
      create index "link_user_id_index" on "link" ("user_id");

      create table "file" (
        "id" text not null,
        "owner_id" text not null,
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
        "created_at" timestamptz not null,
        constraint "file_pkey" primary key ("id")
      );
      create index "file_owner_id_index" on "file" ("owner_id");
      create index "file_check_at_index" on "file" ("check_at");

      create table "report" (
        "id" text not null,
        "reporter_id" text not null,
        "kind" text not null,
        "target_id" text not null,
        "subject_id" text null,
        "excerpt" text not null,
        "file_ids" jsonb not null,
        "reason" text not null,
        "details" text not null,
        "status" text not null,
        "created_at" timestamptz not null,
        "resolved_at" timestamptz null,
        constraint "report_pkey" primary key ("id")
      );
      create index "report_target_id_index" on "report" ("target_id");
      create index "report_status_created_at_index" on "report" ("status", "created_at");

      alter table "file" add constraint "file_owner_id_foreign"
        foreign key ("owner_id") references "profile" ("id") on update cascade;

      alter table "report" add constraint "report_reporter_id_foreign"
        foreign key ("reporter_id") references "profile" ("id") on update cascade;
      alter table "profile" drop column "verified";

      alter table "profile"
        add column "status" text not null default 'active',
        add column "profile_privacy" text not null default 'public',
        add column "phone_privacy" text not null default 'private',
        add column "picture" jsonb null,
        add column "portfolio" jsonb not null default '[]',
        add column "blocked" jsonb not null default '[]',
        add column "verification_status" text not null default 'none',
        add column "verification_provider" text null,
        add column "verification_documents" jsonb not null default '[]',
        add column "verification_reason" text not null default '',
        add column "verification_submitted_at" timestamptz null,
        add column "chekr_score" int null,
        add column "chekr_last_checked" timestamptz null;
      create index "profile_verification_status_index" on "profile" ("verification_status");
      create index "profile_inactive" on "profile" ("id") where "status" <> 'active';

      alter table "task"
        add column "images" jsonb not null default '[]',
        add column "removed" boolean not null default false;

      alter table "message"
        add column "attachments" jsonb not null default '[]',
        add column "removed" boolean not null default false;

      alter table "review"
        add column "removed" boolean not null default false;
    `);
  }
}
