import { defineModule } from '../define-module';
import * as entities from './entities';

export const pushAlertsModule = defineModule({ name: 'push-alerts', entities });
