import { defineModule } from '../define-module';
import { endDealingsOf } from './end-dealings';
import * as entities from './entities';
import { trustRoutes } from './routes';

export const trustModule = defineModule({
  name: 'trust',
  routes: trustRoutes,
  entities,
  subscribers: (services) => ({
    'person-blocked': ({ personId, byId }) => endDealingsOf(services, personId, byId),
    'person-suspended': ({ personId }) => endDealingsOf(services, personId, null),
  }),
});
