import { Migration } from '@mikro-orm/migrations';

export class TwoDevices extends Migration {
  override up(): void {}
}
