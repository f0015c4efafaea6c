import { defineModule } from '../define-module';
import * as entities from './entities';
import { spreadRemovedName } from './unname';

export const adminModule = defineModule({
  name: 'admin',
  entities,
  subscribers: (services) => ({
    'person-changed': ({ personId }) => spreadRemovedName(services, personId),
  }),
});
