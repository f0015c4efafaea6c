// @ts-check
// Builds the map's roads, water, built-up areas and neighboring countries from Natural Earth (docs/subjects.md).
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import process from 'node:process';
import { URL } from 'node:url';
import { encode, simplified } from './encode-line.mjs';

/** @typedef {import('./encode-line.mjs').Position} Position */
/** @typedef {{ properties: Record<string, string>, lines: Position[][] }} Feature */

const FOLDER = new URL('../../web/features/map/', import.meta.url);
const CREDIT =
  'Made with Natural Earth (https://www.naturalearthdata.com/), which is in the public domain. Simplified.';

/** Steps of about 200 meters. */
const UNITS_PER_DEGREE = 500;

const [, , folder] = process.argv;
if (folder === undefined) {
  process.stderr.write(
    'Usage: node scripts/generate/make-base-map.mjs FOLDER, where the data packages are installed\n',
  );
  process.exit(1);
}

const fromFolder = createRequire(resolve(folder, 'package.json'));
/** @type {unknown} */
const reader = fromFolder('shapefile');
const shapefile =
  /** @type {{ read: (path: string) => Promise<{ features: { properties: object, geometry: { coordinates: unknown[] } | null }[] }> }} */ (
    reader
  );
const source = resolve(folder, 'natural-earth/share/cartopy/shapefiles/natural_earth');

/**
 * The lines or rings of any geometry.
 * @param {unknown[]} parts
 * @returns {Position[][]}
 */
function linesIn(parts) {
  const [first] = /** @type {unknown[][]} */ (parts);
  if (typeof first?.[0] === 'number') return [/** @type {Position[]} */ (parts)];
  return /** @type {unknown[][]} */ (parts).flatMap(linesIn);
}

/**
 * @param {string} name
 * @returns {Promise<Feature[]>}
 */
async function read(name) {
  const { features } = await shapefile.read(resolve(source, `${name}.shp`));
  return features.map(({ properties, geometry }) => ({
    properties: Object.fromEntries(
      Object.entries(properties).map(([key, value]) => [key, String(value ?? '').replaceAll('\0', '')]),
    ),
    lines: linesIn(geometry?.coordinates ?? []),
  }));
}

/**
 * Joins lines that meet end to end, since the source cuts a road at every junction.
 * @param {Position[][]} lines
 */
function joined(lines) {
  /** @param {Position | undefined} at */
  const key = (at) => String(at?.map((degrees) => degrees.toFixed(4)));
  /** @type {Map<string, Position[][]>} */
  const ending = new Map();
  for (const line of lines)
    for (const end of [key(line[0]), key(line.at(-1))]) ending.set(end, [...(ending.get(end) ?? []), line]);
  const left = new Set(lines);
  /**
   * @param {Position[]} line
   * @returns {Position[]}
   */
  function extended(line) {
    const end = key(line.at(-1));
    const next = ending.get(end)?.find((other) => left.delete(other));
    return next ? extended(line.concat((key(next[0]) === end ? next : next.toReversed()).slice(1))) : line;
  }
  return lines.flatMap((line) => (left.delete(line) ? [extended(extended(line).toReversed())] : []));
}

const states = (await read('cultural/ne_50m_admin_0_countries'))
  .filter(({ properties }) => properties.SOV_A3 === 'US1')
  .flatMap(({ lines }) => lines);

/** Within a ring, by counting the edges to its east. @param {Position} at */
const isHome = ([x, y]) =>
  states.some((ring) =>
    ring.reduce((inside, [ax, ay], index) => {
      const [bx, by] = ring[index - 1] ?? [ax, ay];
      return inside !== (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax));
    }, false),
  );

/** The lines with a part in the country. @param {Feature[]} features */
const atHome = (features) =>
  features
    .flatMap(({ lines }) => lines)
    .filter((line) => line.some((at, index) => at[0] < -60 && at[1] > 17 && index % 10 === 0 && isHome(at)));

/**
 * @param {Position[][]} lines
 * @param {number | ((at: Position) => number)} tolerance In degrees.
 * @param {number} fewest Positions. A ring that is left with fewer than five is a speck.
 */
const stored = (lines, tolerance, fewest = 2) =>
  lines
    .map((line) => simplified(line, typeof tolerance === 'number' ? () => tolerance : tolerance))
    .filter((line) => line.length >= fewest)
    .map((line) => encode(line, UNITS_PER_DEGREE));

const roads = (await read('cultural/ne_10m_roads_north_america')).filter(
  ({ properties: road }) => road.country === 'United States' && !['U/C', 'Closed'].includes(road.class ?? ''),
);
const interstates = roads.filter(({ properties }) => properties.class === 'Interstate');
const highways = roads.filter(
  ({ properties: road }) =>
    road.class === 'Federal' ||
    (road.class !== 'Interstate' && ['Freeway', 'Tollway', 'Primary'].includes(road.type ?? '')),
);
const stateRoutes = roads.filter(
  ({ properties: road }) => road.class === 'State' && road.type === 'Secondary',
);
/** @param {Feature[]} features */
const network = (features) => joined(features.flatMap(({ lines }) => lines));

const neighbors = (await read('cultural/ne_10m_admin_0_countries_lakes')).filter(
  ({ properties }) => properties.SOV_A3 !== 'US1' && properties.CONTINENT?.endsWith('America'),
);
/** Their shores matter only beside the country's own. @param {Position} at */
const byTheBorder = ([x, y]) => ((y > 25 && y < 49.5 && x < -66) || x < -129 ? 0.02 : 0.2);

const map = {
  credit: CREDIT,
  unitsPerDegree: UNITS_PER_DEGREE,
  neighbors: stored(
    neighbors.flatMap(({ lines }) => lines),
    byTheBorder,
    5,
  ),
  builtUp: stored(atHome(await read('cultural/ne_10m_urban_areas')), 0.012, 6),
  lakes: stored(atHome(await read('physical/ne_10m_lakes')), 0.005, 5),
  rivers: stored(joined(atHome(await read('physical/ne_10m_rivers_lake_centerlines'))), 0.006),
  stateRoutes: stored(network(stateRoutes), 0.005),
};
// A file of their own, since each file of the app has to come down a bad link between two cuts.
const mainRoads = {
  credit: CREDIT,
  highways: stored(network(highways), 0.004),
  interstates: Object.fromEntries(
    [...new Set(interstates.map(({ properties }) => properties.number ?? ''))].map((number) => [
      number,
      stored(network(interstates.filter(({ properties }) => properties.number === number)), 0.003),
    ]),
  ),
};
for (const [name, content] of Object.entries({ 'base-map.json': map, 'highways.json': mainRoads }))
  writeFileSync(new URL(name, FOLDER), `${JSON.stringify(content, null, 2)}\n`);
process.stdout.write(
  `Wrote ${interstates.length + highways.length + stateRoutes.length} stretches of road.\n`,
);
