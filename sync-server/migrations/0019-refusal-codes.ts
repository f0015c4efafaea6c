import { Migration } from '@mikro-orm/migrations';

export class RefusalCodes extends Migration {
  override up(): void {
    this.addSql(
      `alter table "series" alter column "stopped_because" type jsonb using to_jsonb("stopped_because");`,
    );
  }
}
