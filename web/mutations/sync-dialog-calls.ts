import { createStore } from '../ui/browser/store';

/** The shell holds the sync dialog, and opens it at each change of this. */
export const syncDialogCalls = createStore(0);

export const showSyncDialog = () => syncDialogCalls.set(syncDialogCalls.get() + 1);
