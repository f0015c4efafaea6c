import { milesBetween, type Point } from './place';
import { pointsOf, type Town } from './place-table';

const MAX_MILES = 50;

/**
 * Measured to each ZIP code, because a city's neighbours are often nearer to its centre than its own edges are. Only a
 * postal town: a smaller place would say more closely where someone is than they may expect.
 */
export function nearestTown(towns: Town[], point: Point, state: string): Town | null {
  const [nearest] = towns
    .filter((town) => town.postal && town.state === state)
    .map((town) => ({ town, miles: Math.min(...pointsOf(town).map((each) => milesBetween(point, each))) }))
    .filter(({ miles }) => miles <= MAX_MILES)
    .sort((a, b) => a.miles - b.miles || b.town.size - a.town.size);
  return nearest?.town ?? null;
}
