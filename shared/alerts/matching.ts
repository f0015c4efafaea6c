import { fold } from '../input/fold';
import { milesFrom } from '../places/place-filter';
import { pointOf, type Placed } from '../places/place';
import { taskSearchable } from '../tasks/browse';
import type { Task } from '../tasks/task';
import type { TaskFilter } from './settings';

/** Any one keyword is enough. What has no distance passes the radius. */
export function matches(doer: TaskFilter & Omit<Placed, 'location'>, task: Task): boolean {
  const { alertCategories: categories, alertKeywords: keywords } = doer;
  return (
    (!categories.length || categories.includes(task.category)) &&
    task.budget >= (doer.minBudget ?? 0) &&
    task.budget <= (doer.maxBudget ?? Infinity) &&
    (milesFrom(pointOf(doer), task) ?? 0) <= doer.notificationRadius &&
    (!keywords.length || keywords.some((word) => taskSearchable(task).searchText.includes(fold(word))))
  );
}
