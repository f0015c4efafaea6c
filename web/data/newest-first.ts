import type { Instant } from '../../shared/model/time';
import type { Stored } from '../store/stored';

export function newestFirst<View extends { createdAt: Instant }>(rows: Stored<View>[]): Stored<View>[] {
  return rows.toSorted((a, b) => b.view.createdAt - a.view.createdAt);
}
