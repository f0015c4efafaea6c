import { defineModule } from '../define-module';
import { clearUp } from './clear-up';
import { accountRoutes } from './routes';

export const accountsModule = defineModule({
  name: 'accounts',
  routes: accountRoutes,
  subscribers: (services) => ({
    'account-deleted': ({ personId }) => clearUp(services, personId),
  }),
});
