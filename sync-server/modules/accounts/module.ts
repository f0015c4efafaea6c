import { defineModule } from '../define-module';
import { clearUp } from './clear-up';

export const accountsModule = defineModule({
  name: 'accounts',
  subscribers: (services) => ({
    'account-deleted': ({ personId }) => clearUp(services, personId),
  }),
});
