import { Migration } from '@mikro-orm/migrations';

export class Language extends Migration {
  override up(): void {
    this.addSql(`alter table "profile" add column "language" text not null default '';`);
  }
}
