import type { TrackRecord } from '../../shared/domain/people/profile';
import type { Collection } from '../../shared/kernel/names';
import type { Replica } from './replica';
import { aggregateKeysOf } from './sources';
import type { Stored } from './stored';

const notes = new WeakMap<Replica, Set<string>>();

/** Collects the keys of the aggregates whose confirmed rows this write changes from now on. */
export function noteChanges(within: Replica): Set<string> {
  const changed = new Set<string>();
  notes.set(within, changed);
  return changed;
}

/** A row never moves to another aggregate, so its view from before or after the change will do. */
export function noteViews(within: Replica, collection: Collection, rows: () => { view: object }[]): void {
  const changed = notes.get(within);
  if (!changed) return;
  for (const { view } of rows()) for (const key of aggregateKeysOf(collection, view)) changed.add(key);
}

/** No rule reads these. They change as a user's own tasks arrive, and every entry reads its author. */
const TALLIES: string[] = ['activeTasks', 'completedTasks', 'categories'] satisfies (keyof TrackRecord)[];

const decisive = (row?: Stored<object> | null) =>
  JSON.stringify(Object.entries(row?.view ?? {}).filter(([field]) => !TALLIES.includes(field)));

export const wouldChangePreviews = (before: Stored<object> | undefined, after: Stored<object> | null) =>
  before?.waiting !== undefined || decisive(before) !== decisive(after);
