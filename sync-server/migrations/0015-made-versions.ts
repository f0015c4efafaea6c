import { Migration } from '@mikro-orm/migrations';

export class MadeVersions extends Migration {
  override up(): void {
    this.addSql(`alter table "replica" add column "made" jsonb not null default '[]';`);
  }
}
