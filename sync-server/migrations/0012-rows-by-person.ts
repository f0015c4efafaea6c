import { Migration } from '@mikro-orm/migrations';

export class RowsByPerson extends Migration {
  override up(): void {
    this.addSql(`
      create index "message_sender_id_index" on "message" ("sender_id");
      create index "message_receiver_id_index" on "message" ("receiver_id");
      create index "replica_user_id_index" on "replica" ("user_id");
      create index "report_reporter_id_index" on "report" ("reporter_id");
      create index "report_subject_id_index" on "report" ("subject_id");
      create index "series_invited_doer_id_index" on "series" ("invited_doer_id");
      create index "series_last_doer_id_index" on "series" ("last_doer_id");
    `);
  }
}
