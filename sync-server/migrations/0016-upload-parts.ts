import { Migration } from '@mikro-orm/migrations';

export class UploadParts extends Migration {
  override up(): void {
    this.addSql(`
      create table "upload_part" (
        "owner_id" text not null,
        "file_id" text not null,
        "digest" text not null,
        "start" int not null,
        "bytes" bytea not null,
        "received_at" timestamptz not null,
        primary key ("owner_id", "file_id", "digest", "start")
      );
    `);
  }
}
