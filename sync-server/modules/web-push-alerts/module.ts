import { defineModule } from '../define-module';
import * as entities from './entities';
import { pushRoutes } from './routes';

export const webPushAlertsModule = defineModule({ name: 'web-push-alerts', routes: pushRoutes, entities });
