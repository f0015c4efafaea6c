import { republishPerson } from '../../sync/republish';
import { defineModule } from '../define-module';
import * as entities from './entities';
import { unlist } from './listers';
import { recountPerson } from './recount-person';
import { peopleRoutes } from './routes';

export const peopleModule = defineModule({
  name: 'people',
  routes: peopleRoutes,
  entities,
  subscribers: (services) => ({
    'person-changed': ({ personId }) => republishPerson(services, personId),
    'track-record-changed': ({ personId }) => recountPerson(services, personId),
    'account-deleted': ({ personId }) => unlist(services, personId),
  }),
});
