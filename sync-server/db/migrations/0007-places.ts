import { Migration } from '@mikro-orm/migrations';

export class Places extends Migration {
  override up(): void {}
}
