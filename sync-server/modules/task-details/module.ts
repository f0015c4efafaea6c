import { defineModule } from '../define-module';
import { bidRoutes } from './bid-routes';
import { taskRoutes } from './task-routes';

/** A task together with its bids, job and reviews, which is what a call on any of them answers with. */
export const taskDetailsModule = defineModule({
  name: 'task-details',
  routes: [...taskRoutes, ...bidRoutes],
});
