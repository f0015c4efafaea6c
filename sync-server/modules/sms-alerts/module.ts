import { defineModule } from '../define-module';
import * as entities from './entities';

export const smsAlertsModule = defineModule({
  name: 'sms-alerts',
  entities,
  tidy: ({ database, clock }) =>
    database.em().nativeDelete(entities.PhoneCodeEntity, { expiresAt: { $lt: clock() } }),
});
