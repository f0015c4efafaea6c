import { defineModule } from '../define-module';
import * as entities from './entities';

export const linksModule = defineModule({
  name: 'links',
  entities,
  tidy: ({ database, clock }) =>
    database.em().nativeDelete(entities.LinkEntity, { expiresAt: { $lt: clock() } }),
});
