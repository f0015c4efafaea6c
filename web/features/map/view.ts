import { geoMercator } from 'd3-geo';
import { EARTH_RADIUS_MILES, type Point } from '../../../shared/values/places/place';

/** A position on the flat world, in pixels at zoom 0, or on the screen. */
export interface Spot {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The spot at the middle of the screen. Each step of zoom doubles the scale. */
export interface View extends Spot {
  zoom: number;
}

export const WORLD = 256;
export const MIN_ZOOM = 2;
/** Towns are placed to about a mile, and the outlines are coarser still. */
export const MAX_ZOOM = 12;

// Turned, so that the Aleutians and Guam lie west of the mainland.
export const projection = geoMercator()
  .rotate([110, 0])
  .scale(WORLD / (2 * Math.PI))
  .translate([0, 0])
  .precision(0);

export function spotOf({ longitude, latitude }: Point): Spot {
  const [x, y] = projection([longitude, latitude]) ?? [0, 0];
  return { x, y };
}

const NORTH_WEST = spotOf({ latitude: 72, longitude: 140 });
const SOUTH_EAST = spotOf({ latitude: -15, longitude: -60 });

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export function onScreen(spot: Spot, view: View, { width, height }: Size): Spot {
  const scale = 2 ** view.zoom;
  return { x: (spot.x - view.x) * scale + width / 2, y: (spot.y - view.y) * scale + height / 2 };
}

/** A test for whether a spot, or the box from it to another, shows on the screen. */
export function inSight({ x, y, zoom }: View, { width, height }: Size) {
  const [across, down] = [width / 2 ** (zoom + 1), height / 2 ** (zoom + 1)];
  return (from: Spot, to = from) =>
    to.x >= x - across && from.x <= x + across && to.y >= y - down && from.y <= y + down;
}

/** Drags the map by screen pixels. */
export const panned = ({ x, y, zoom }: View, by: Spot): View => ({
  x: clamp(x - by.x / 2 ** zoom, NORTH_WEST.x, SOUTH_EAST.x),
  y: clamp(y - by.y / 2 ** zoom, NORTH_WEST.y, SOUTH_EAST.y),
  zoom,
});

/** What lies `around` pixels from the middle of the screen stays where it is. */
export function zoomed(view: View, steps: number, around: Spot = { x: 0, y: 0 }): View {
  const zoom = clamp(view.zoom + steps, MIN_ZOOM, MAX_ZOOM);
  const stretch = 1 - 2 ** (zoom - view.zoom);
  return panned({ ...view, zoom }, { x: around.x * stretch, y: around.y * stretch });
}

export interface Circle {
  centre: Point;
  miles: number;
}

/** In pixels at zoom 0. */
const radiusOf = ({ centre, miles }: Circle) =>
  (miles * WORLD) / (2 * Math.PI * EARTH_RADIUS_MILES * Math.cos((centre.latitude * Math.PI) / 180));

const LOWER_48: Circle = { centre: { latitude: 38.5, longitude: -96 }, miles: 1300 };

/** The whole circle with a margin, or without one the lower 48 states. */
export function viewOf(circle: Circle | null, { width, height }: Size): View {
  const shown = circle ?? LOWER_48;
  const zoom = Math.log2((circle ? Math.min(width, height) : width) / (2.6 * radiusOf(shown)));
  return { ...spotOf(shown.centre), zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) };
}
