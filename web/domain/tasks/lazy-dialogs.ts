import { lazyNamed } from '../../ui/lazy-named';

// Forms and Headless UI stay out of what a list of tasks loads first. Each needs a Suspense around it.

export const PlaceBidDialog = lazyNamed(() => import('../bids/place-bid-dialog'), 'PlaceBidDialog');
export const EditBidDialog = lazyNamed(() => import('../bids/edit-bid-dialog'), 'EditBidDialog');
export const EditTaskDialog = lazyNamed(() => import('./edit-task-dialog'), 'EditTaskDialog');
export const ReportDialog = lazyNamed(() => import('../trust/report-dialog'), 'ReportDialog');
