import { defineModule } from '../define-module';
import * as entities from './entities';
import { workReportRoutes } from './routes';

export const workReportsModule = defineModule({
  name: 'work-reports',
  routes: workReportRoutes,
  entities,
});
