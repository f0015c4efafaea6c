import { milesBetween, type Point } from './place';
import type { Town } from './place-table';

const MAX_MILES = 50;

/** Keeps a tiny postal name from winning only because its point happens to be underfoot. */
const SLACK_MILES = 1;

/** Never a neighbourhood, which would say more closely where someone is than they may expect. */
export function nearestTown(towns: Town[], point: Point): Town | null {
  const nearby = towns
    .filter(({ postal }) => postal)
    .map((town) => ({ town, miles: milesBetween(point, town) }))
    .filter(({ miles }) => miles <= MAX_MILES)
    .sort((a, b) => a.miles - b.miles);

  const [best] = nearby
    .filter(({ town, miles }, rank) => rank === 0 || miles <= radiusOf(town))
    .map(({ town, miles }) => ({ town, remoteness: (miles + SLACK_MILES) / radiusOf(town) }))
    .sort((a, b) => a.remoteness - b.remoteness);
  return best?.town ?? null;
}

/** A town is a single point, so its extent is guessed from its size: about 9 miles for Austin. */
export function radiusOf(town: Town): number {
  return Math.sqrt(town.size);
}
