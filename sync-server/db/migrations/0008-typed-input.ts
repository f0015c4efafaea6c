import { Migration } from '@mikro-orm/migrations';

export class TypedInput extends Migration {
  override up(): void {}
}
