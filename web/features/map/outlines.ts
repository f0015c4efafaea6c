import { geoPath, type GeoPermissibleObjects } from 'd3-geo';
import { feature } from 'topojson-client';
import atlasUrl from 'us-atlas/counties-10m.json?url';
import { projection } from './view';

export interface Shape {
  path: Path2D;
  /** The top left and bottom right corners, for skipping what is off screen. */
  bounds: [[number, number], [number, number]];
}

export interface Outlines {
  states: Shape[];
  counties: Shape[];
}

type Atlas = Parameters<typeof feature>[0];

export function shapeOf(area: GeoPermissibleObjects): Shape {
  const path = new Path2D();
  // Path2D has every method that d3 calls while drawing, though not the `beginPath` that its types ask for.
  geoPath(projection, path as unknown as CanvasRenderingContext2D)(area);
  return { path, bounds: geoPath(projection).bounds(area) };
}

function shapesIn(atlas: Atlas, name: keyof Outlines): Shape[] {
  const areas = atlas.objects[name];
  if (areas?.type !== 'GeometryCollection') throw new Error(`The atlas has no ${name}.`);
  return feature(atlas, areas).features.map(shapeOf);
}

async function download(): Promise<Outlines> {
  const atlas = (await (await fetch(atlasUrl)).json()) as Atlas;
  return { states: shapesIn(atlas, 'states'), counties: shapesIn(atlas, 'counties') };
}

let loading: Promise<Outlines> | null = null;

export function loadOutlines(): Promise<Outlines> {
  loading ??= download().catch((error: unknown) => {
    loading = null;
    throw error;
  });
  return loading;
}
