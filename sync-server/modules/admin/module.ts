import { defineModule } from '../define-module';
import * as entities from './entities';
import { adminRoutes } from './routes';
import { spreadRemovedName } from './unname';

export const adminModule = defineModule({
  name: 'admin',
  routes: adminRoutes,
  entities,
  subscribers: (services) => ({
    'person-changed': ({ personId }) => spreadRemovedName(services, personId),
  }),
});
