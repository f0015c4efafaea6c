import { lazy } from 'react';

// Forms and Headless UI stay out of what a list of tasks loads first. Each needs a Suspense around it.

export const PlaceBidDialog = lazy(async () => ({
  default: (await import('./place-bid-dialog')).PlaceBidDialog,
}));

export const EditBidDialog = lazy(async () => ({
  default: (await import('./edit-bid-dialog')).EditBidDialog,
}));

export const EditTaskDialog = lazy(async () => ({
  default: (await import('./edit-task-dialog')).EditTaskDialog,
}));
