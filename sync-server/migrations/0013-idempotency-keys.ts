import { Migration } from '@mikro-orm/migrations';

export class IdempotencyKeys extends Migration {
  override up(): void {
    this.addSql(`
      create table "idempotency_key" (
        "id" text primary key,
        "user_id" text null,
        "fingerprint" text not null,
        "attempt" text not null,
        "held_until" timestamptz not null,
        "applied" boolean not null,
        "reply" text null,
        "signs_in" boolean not null,
        "expires_at" timestamptz not null
      );
      create index "idempotency_key_user_id_index" on "idempotency_key" ("user_id");
    `);
  }
}
