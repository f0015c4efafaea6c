import type { TrackRecord } from '../../shared/domain/people/profile';
import type { Collection } from '../../shared/kernel/names';
import type { Replica } from './replica';
import type { Stored } from './stored';

type OnView = (collection: Collection, view: object) => void;

const watchers = new WeakMap<Replica, OnView>();

/** Calls back with the confirmed rows that this write changes from now on. */
export function watchChanges(within: Replica, onView: OnView): void {
  watchers.set(within, onView);
}

/** A row never moves to another aggregate, so its view from before or after the change will do. */
export function noteViews(within: Replica, collection: Collection, rows: () => { view: object }[]): void {
  const onView = watchers.get(within);
  if (onView) for (const { view } of rows()) onView(collection, view);
}

/** No rule reads these. They change as a user's own tasks arrive, and every entry reads its author. */
const TALLIES: string[] = ['activeTasks', 'completedTasks', 'categories'] satisfies (keyof TrackRecord)[];

const decisive = (row?: Stored<object> | null) =>
  JSON.stringify(Object.entries(row?.view ?? {}).filter(([field]) => !TALLIES.includes(field)));

export const wouldChangePreviews = (before: Stored<object> | undefined, after: Stored<object> | null) =>
  before?.waiting !== undefined || decisive(before) !== decisive(after);
