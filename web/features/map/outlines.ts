import { geoPath, type GeoPermissibleObjects } from 'd3-geo';
import { feature } from 'topojson-client';
import atlasUrl from 'us-atlas/states-10m.json?url';
import { readLine } from '../../domain/places/read-line';
import type { Atlas } from '../../domain/places/state-outline';
import baseMapUrl from './base-map.json?url';
import highwaysUrl from './highways.json?url';
import { projection, spotOf, type Spot } from './view';

export interface Shape {
  path: Path2D;
  /** The top left and bottom right corners, for skipping what is off screen. */
  bounds: [[number, number], [number, number]];
}

export interface Line extends Shape {
  spots: Spot[];
}

export interface Interstate extends Line {
  number: string;
}

type Layer = 'neighbors' | 'builtUp' | 'lakes' | 'rivers' | 'stateRoutes' | 'highways';

/** As `scripts/generate/make-base-map.mjs` writes it. */
interface BaseMap extends Record<Layer, string[]> {
  unitsPerDegree: number;
  interstates: Record<string, string[]>;
}

type MainRoad = 'highways' | 'interstates';

export interface Outlines {
  states: Shape[];
  interstates: Interstate[];
  /** Read when it is first drawn, since a view of the whole country needs few of them. */
  layer: (name: Layer) => Shape[];
}

export function shapeOf(area: GeoPermissibleObjects): Shape {
  const path = new Path2D();
  // Path2D has every method that d3 calls while drawing, though not the `beginPath` that its types ask for.
  geoPath(projection, path as unknown as CanvasRenderingContext2D)(area);
  return { path, bounds: geoPath(projection).bounds(area) };
}

/** Most lines never come into view, so only the corners are projected until one does. */
function lineOf(positions: [number, number][]): Line {
  const longitudes = positions.map(([longitude]) => longitude);
  const latitudes = positions.map(([, latitude]) => latitude);
  const from = spotOf({ longitude: Math.min(...longitudes), latitude: Math.max(...latitudes) });
  const to = spotOf({ longitude: Math.max(...longitudes), latitude: Math.min(...latitudes) });
  let spots: Spot[] | undefined;
  let path: Path2D | undefined;
  return {
    bounds: [
      [from.x, from.y],
      [to.x, to.y],
    ],
    get spots() {
      return (spots ??= positions.map(([longitude, latitude]) => spotOf({ longitude, latitude })));
    },
    get path() {
      if (path) return path;
      path = new Path2D();
      for (const { x, y } of this.spots) path.lineTo(x, y);
      return path;
    },
  };
}

function statesIn(atlas: Atlas): Shape[] {
  const { states } = atlas.objects;
  if (states?.type !== 'GeometryCollection') throw new Error('The atlas has no states.');
  return feature(atlas, states).features.map(shapeOf);
}

const fetchJson = async <Body>(url: string) => (await (await fetch(url)).json()) as Body;

async function download(): Promise<Outlines> {
  const [atlas, ground, mainRoads] = await Promise.all([
    fetchJson<Atlas>(atlasUrl),
    fetchJson<Omit<BaseMap, MainRoad>>(baseMapUrl),
    fetchJson<Pick<BaseMap, MainRoad>>(highwaysUrl),
  ]);
  const map = { ...ground, ...mainRoads };
  const read = (text: string) => lineOf(readLine(text, map.unitsPerDegree));
  const layers: Partial<Record<Layer, Shape[]>> = {};
  return {
    states: statesIn(atlas),
    interstates: Object.entries(map.interstates).flatMap(([number, lines]) =>
      lines.map((line) => Object.assign(read(line), { number })),
    ),
    layer: (name) => (layers[name] ??= map[name].map(read)),
  };
}

let loading: Promise<Outlines> | null = null;

export function loadOutlines(): Promise<Outlines> {
  loading ??= download().catch((error: unknown) => {
    loading = null;
    throw error;
  });
  return loading;
}
