import { Migration } from '@mikro-orm/migrations';

export class RevokedDevices extends Migration {
  override up(): void {}
}
