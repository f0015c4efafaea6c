import { defineModule } from '../define-module';
import * as entities from './entities';
import { pushRoutes } from './routes';

export const pushAlertsModule = defineModule({ name: 'push-alerts', routes: pushRoutes, entities });
