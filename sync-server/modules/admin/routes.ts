import { deliveriesRoute } from './delivery-routes';
import { disputeRoutes } from './dispute-routes';
import { invitationRoutes } from './invitation-routes';
import { recordRoutes } from './record-routes';
import { reportRoutes } from './report-routes';
import { userRoutes } from './user-routes';

export const adminRoutes = [
  ...userRoutes,
  ...invitationRoutes,
  ...reportRoutes,
  ...disputeRoutes,
  ...recordRoutes,
  deliveriesRoute,
];
