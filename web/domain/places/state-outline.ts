import { feature } from 'topojson-client';
import type { Point } from '../../../shared/values/places/place';
import { US_STATES } from '../../../shared/values/places/us-states';
import { degreesToEdge, encloses } from './rings';

export type Atlas = Parameters<typeof feature>[0];

/** The atlas has the territories' formal names. */
function codeOf(name: unknown): string {
  const short = String(name).replace(/^(United States|Commonwealth of the) /, '');
  return Object.keys(US_STATES).find((code) => US_STATES[code] === short) ?? '';
}

/** The state that a point is in. The atlas leaves out piers and small islands, which take the nearest shore's. */
export function stateAt(atlas: Atlas, point: Point): string {
  const { states } = atlas.objects;
  if (states?.type !== 'GeometryCollection') throw new Error('The atlas has no states.');
  const [nearest] = feature(atlas, states)
    .features.map(({ geometry, properties }) => {
      const rings =
        geometry.type === 'MultiPolygon'
          ? geometry.coordinates.flat()
          : geometry.type === 'Polygon'
            ? geometry.coordinates
            : [];
      return { properties, degrees: encloses(rings, point) ? 0 : degreesToEdge(rings, point) };
    })
    .sort((a, b) => a.degrees - b.degrees);
  return codeOf((nearest?.properties as { name?: string } | undefined)?.name);
}
