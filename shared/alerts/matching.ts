import { fold } from '../input/fold';
import { milesFrom } from '../places/place-filter';
import { pointOf, type Placed } from '../places/place';
import type { Task } from '../tasks/task';
import type { TaskFilter } from './settings';

/** At the start of a word, so that "art" is not found in "apartment". Some scripts put no spaces between words. */
function mentions({ title, description, category, requirements }: Task, keyword: string): boolean {
  const parts = fold([title, description, category, ...requirements].join('\n')).split(fold(keyword));
  return parts.slice(0, -1).some((text) => !/[a-z0-9]$/.test(text));
}

/** Any one keyword is enough. What has no distance passes the radius. */
export function matches(doer: TaskFilter & Omit<Placed, 'location'>, task: Task): boolean {
  const { alertCategories: categories, alertKeywords: keywords } = doer;
  return (
    (!categories.length || categories.includes(task.category)) &&
    task.budget >= (doer.minBudget ?? 0) &&
    task.budget <= (doer.maxBudget ?? Infinity) &&
    (milesFrom(pointOf(doer), task) ?? 0) <= doer.notificationRadius &&
    (!keywords.length || keywords.some((word) => mentions(task, word)))
  );
}
