import { geoCircle, geoContains } from 'd3-geo';
import { feature } from 'topojson-client';
import { EARTH_RADIUS_MILES, type Point } from '../../../shared/values/places/place';

export type Atlas = Parameters<typeof feature>[0];

/** The outline is simplified, and leaves some shores in the water. */
const SLACK_MILES = 0.7;

/** Whether a point is in a state or territory. The nearest town cannot tell: it may be across a border. */
export function isInCountry(atlas: Atlas, { latitude, longitude }: Point): boolean {
  const { nation } = atlas.objects;
  if (!nation) throw new Error('The atlas has no nation.');
  const outline = feature(atlas, nation);
  const degrees = (SLACK_MILES / EARTH_RADIUS_MILES) * (180 / Math.PI);
  const [around = []] = geoCircle().center([longitude, latitude]).radius(degrees).precision(30)().coordinates;
  return [[longitude, latitude], ...around].some(([x = 0, y = 0]) => geoContains(outline, [x, y]));
}
