import type { Point } from '../../../shared/values/places/place';
import { encloses, type Ring } from './rings';
import outline from './us-outline.json';

/** The table has a longitude and a latitude in turn, each as a step from the one before. */
function readRing(text: string): Ring {
  let [x, y] = [0, 0];
  return [...text.matchAll(/([^,]+),([^,]+)/g)].map(([, east, north]) => [
    (x += Number(east)) / outline.unitsPerDegree,
    (y += Number(north)) / outline.unitsPerDegree,
  ]);
}

const RINGS = outline.rings.map(readRing);

/** Whether a point is in a state, a territory or their waters. The map's atlas is too coarse to tell at a border. */
export const isInCountry = (point: Point) => encloses(RINGS, point);
