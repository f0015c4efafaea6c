import { Migration } from '@mikro-orm/migrations';

export class Accounts extends Migration {
  override up(): void {
    this.addSql(`
      create table "identity" (
        "issuer" text not null,
        "subject" text not null,
        "user_id" text not null,
        constraint "identity_pkey" primary key ("issuer", "subject")
      );
      alter table "identity" add constraint "identity_user_id_issuer_unique" unique ("user_id", "issuer");

      alter table "session"
        add column "user_agent" text not null default '',
        add column "signed_in_at" timestamptz null,
        add column "last_seen_at" timestamptz null;
    `);
  }
}
