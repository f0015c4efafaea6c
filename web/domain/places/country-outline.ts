import type { Point } from '../../../shared/values/places/place';
import { readLine } from './read-line';
import { encloses } from './rings';
import outline from './us-outline.json';

const RINGS = outline.rings.map((ring) => readLine(ring, outline.unitsPerDegree));

/** Whether a point is in a state, a territory or their waters. The map's atlas is too coarse to tell at a border. */
export const isInCountry = (point: Point) => encloses(RINGS, point);
