import type { Services } from '../../sync/services';
import { adminRouter } from './administer';
import { addDeliveryRoutes } from './delivery-routes';
import { addDisputeRoutes } from './dispute-routes';
import { addInvitationRoutes } from './invitation-routes';
import { addRecordRoutes } from './record-routes';
import { addReportRoutes } from './report-routes';
import { addUserRoutes } from './user-routes';

export function adminRoutes(services: Services) {
  const router = adminRouter(services);
  for (const add of [
    addUserRoutes,
    addInvitationRoutes,
    addReportRoutes,
    addDisputeRoutes,
    addRecordRoutes,
    addDeliveryRoutes,
  ])
    add(router, services);
  return router;
}
