import { defineModule } from '../define-module';
import { endDealingsOf } from './end-dealings';
import * as entities from './entities';

export const trustModule = defineModule({
  name: 'trust',
  entities,
  subscribers: (services) => ({
    'person-blocked': ({ personId, byId }) => endDealingsOf(services, personId, byId),
    'person-suspended': ({ personId }) => endDealingsOf(services, personId, null),
  }),
});
