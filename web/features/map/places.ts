import type { Task } from '../../../shared/domain/tasks/task';
import { pointOf, REMOTE, type Point } from '../../../shared/values/places/place';
import { nearness } from '../../../shared/values/places/place-filter';
import { placeName } from '../../words/names';
import { t } from '../../words/t';

/** The tasks in one town, or those that have none. */
export interface Place {
  name: string;
  point: Point | null;
  tasks: Task[];
}

/** The name of the place that holds the tasks whose town is not known. `nameOf` puts it into words. */
export const UNPLACED = 'unplaced';

/** The map holds only open tasks and the user's own jobs. */
export const isJob = (task: Task) => task.status !== 'open';

export function countWords(tasks: Task[]): string {
  const jobs = tasks.filter(isJob).length;
  const open = tasks.length - jobs;
  return [
    (open || !jobs) && t('{count, plural, one {# open task} other {# open tasks}}', { count: open }),
    jobs && t('{count, plural, one {# job} other {# jobs}} of yours', { count: jobs }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function nameOf([first, ...others]: Place[]): string {
  const town = first?.name === UNPLACED ? t('Not on the map') : placeName(first?.name ?? '');
  return others.length
    ? t('{town} and {count, plural, one {# more town} other {# more towns}}', { town, count: others.length })
    : town;
}

/** Every task is in exactly one place. Those without a town come first, and then the nearest. */
export function placesOf(tasks: Task[], origin: Point | null): Place[] {
  const places = new Map<string, Place>();
  for (const task of tasks) {
    const point = pointOf(task);
    const name = point || task.location === REMOTE ? task.location : UNPLACED;
    const place = places.get(name) ?? { name, point, tasks: [] };
    places.set(name, place);
    place.tasks.push(task);
  }
  const rank = ({ name, point }: Place) => (point ? nearness(origin, { location: name, ...point }) : 1);
  return [...places.values()]
    .map((place) => ({ place, rank: rank(place) }))
    .sort((a, b) => b.rank - a.rank || b.place.tasks.length - a.place.tasks.length)
    .map(({ place }) => place);
}
