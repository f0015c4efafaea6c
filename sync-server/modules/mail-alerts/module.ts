import { defineModule } from '../define-module';
import { mailRoutes } from './routes';

export const mailAlertsModule = defineModule({ name: 'mail-alerts', routes: mailRoutes });
