import { lazyNamed } from '../../ui/loading/lazy-named';

// Forms and Headless UI stay out of what a list of tasks loads first. Each needs a Suspense around it.
export const PlaceBidDialog = lazyNamed(() => import('./place-bid-dialog'), 'PlaceBidDialog');
export const EditBidDialog = lazyNamed(() => import('./edit-bid-dialog'), 'EditBidDialog');
