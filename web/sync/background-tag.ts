export const BACKGROUND_SYNC_TAG = 'outbox';
