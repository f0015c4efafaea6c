import type { Services } from '../services';
import { adminRouter } from './admin-router';
import { addInvitationRoutes } from './invitation-routes';
import { addRecordRoutes } from './record-routes';
import { addReportRoutes } from './report-routes';
import { addUserRoutes } from './user-routes';

export function adminRoutes(services: Services) {
  const router = adminRouter(services);
  for (const add of [addUserRoutes, addInvitationRoutes, addReportRoutes, addRecordRoutes])
    add(router, services);
  return router;
}
