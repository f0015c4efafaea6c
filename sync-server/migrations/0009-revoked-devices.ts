import { Migration } from '@mikro-orm/migrations';

export class RevokedDevices extends Migration {
  override up(): void {
    this.addSql(`
      create table "ended_session" (
        "sid" text not null,
        "user_id" text not null,
        "revoked" boolean not null,
        constraint "ended_session_pkey" primary key ("sid")
      );
      create index "ended_session_user_id_index" on "ended_session" ("user_id");
      alter table "ended_session" add constraint "ended_session_user_id_foreign"
        foreign key ("user_id") references "profile" ("id") on update cascade;
    `);
  }
}
