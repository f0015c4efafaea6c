import type { Instant } from '../../shared/values/time/time';
import type { Stored } from '../replica/stored';

export function newestFirst<View extends { createdAt: Instant }>(rows: Stored<View>[]): Stored<View>[] {
  return rows.toSorted((a, b) => b.view.createdAt - a.view.createdAt);
}

export const views = <View>(rows: Stored<View>[]): View[] => rows.map(({ view }) => view);
