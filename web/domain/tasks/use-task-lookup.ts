import { useLookup, type LookupState } from '../../queries/use-lookup';
import { isSynced, type Stored } from '../../replica/stored';

/** Asks the server for a task that no feed holds. `row` is null when missing, and undefined while loading. */
export function useTaskLookup(id: string, row: Stored<unknown> | null | undefined): LookupState {
  const unheld = row === null || (row !== undefined && !isSynced(row));
  return useLookup(unheld ? { kind: 'task', id } : null);
}
