import type { Point } from '../../../shared/values/places/place';

/** A closed line of longitudes and latitudes that does not cross the 180th meridian. */
export type Ring = number[][];

/** The sides of the rings, on a flat map that has the point at its origin and is true to scale there. */
function* sidesAround(rings: Ring[], { latitude, longitude }: Point) {
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  for (const ring of rings) {
    let from;
    for (const [x = 0, y = 0] of ring) {
      const to = { x: (x - longitude) * squeeze, y: y - latitude };
      if (from) yield [from, to] as const;
      from = to;
    }
  }
}

export function encloses(rings: Ring[], point: Point): boolean {
  let inside = false;
  for (const [a, b] of sidesAround(rings, point)) {
    if (a.y > 0 !== b.y > 0 && a.x - (a.y * (b.x - a.x)) / (b.y - a.y) > 0) inside = !inside;
  }
  return inside;
}

export function degreesToEdge(rings: Ring[], point: Point): number {
  let least = Infinity;
  for (const [a, b] of sidesAround(rings, point)) {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.min(1, Math.max(0, -(a.x * dx + a.y * dy) / (dx * dx + dy * dy) || 0));
    least = Math.min(least, Math.hypot(a.x + along * dx, a.y + along * dy));
  }
  return least;
}
