import type { Point } from './place';

/**
 * Written by scripts/generate/make-gazetteer.mjs. Every field but the credit is a comma-separated column with one
 * entry per town. Numbers are steps from the town before, which compress far better than the values.
 */
export interface PlaceTable {
  credit: string;
  names: string;
  states: string;
  /** In hundredths of a degree, as are the longitudes. */
  latitudes: string;
  longitudes: string;
  /** Space-separated: the step between the towns' lowest codes, then the steps to this town's others. */
  zips: string;
  /** For the places that no ZIP code is named for, which come last and have no entry in `zips`. */
  sizes: string;
  /** For postal towns. Space-separated: the steps north and east from the town's centre to its other points. */
  spreads: string;
  /** The name of the city or borough, in the same state, that a place is a part of. */
  parents: string;
}

export interface Town extends Point {
  name: string;
  state: string;
  /** Its number of ZIP codes, or as many as its population would have. */
  size: number;
  /** False for a borough, neighbourhood or suburb that no ZIP code is named for. */
  postal: boolean;
  /** Its entry in `spreads`, which only `pointsOf` reads. */
  spread: string;
  parent: string;
}

/** Small enough that such a place never makes the name of a postal town ambiguous. */
const SMALLEST = 0.1;

export interface Towns {
  towns: Town[];
  byZip: Map<number, Town>;
}

export function labelOf({ name, state }: Town): string {
  return `${name}, ${state}`;
}

export function readTable(table: PlaceTable): Towns {
  const states = table.states.split(',');
  const latitudes = runningTotals(table.latitudes);
  const longitudes = runningTotals(table.longitudes);
  const lowestZips = runningTotals(table.zips);
  const zips = table.zips.split(',');
  const sizes = table.sizes.split(',');
  const spreads = table.spreads.split(',');
  const parents = table.parents.split(',');
  const byZip = new Map<number, Town>();

  const towns = table.names.split(',').map((name, row) => {
    const zipSteps = zips[row]?.split(' ');
    const town: Town = {
      name,
      state: states[row] ?? '',
      latitude: (latitudes[row] ?? 0) / 100,
      longitude: (longitudes[row] ?? 0) / 100,
      size: zipSteps?.length ?? Math.max(SMALLEST, Number(sizes[row - zips.length])),
      postal: zipSteps !== undefined,
      spread: spreads[row] ?? '',
      parent: parents[row] ?? '',
    };
    if (!zipSteps) return town;
    let zip = lowestZips[row] ?? 0;
    byZip.set(zip, town);
    for (const step of zipSteps.slice(1)) byZip.set((zip += Number(step)), town);
    return town;
  });
  return { towns, byZip };
}

/** Points that are in a town: the centres of its ZIP codes, and its downtown. */
export function pointsOf(town: Town): Point[] {
  // Added in whole hundredths, so that a point which two towns share is an exact tie.
  const others = [...town.spread.matchAll(/(\S+) (\S+)/g)].map(([, north, east]) => ({
    latitude: (Math.round(town.latitude * 100) + Number(north)) / 100,
    longitude: (Math.round(town.longitude * 100) + Number(east)) / 100,
  }));
  return [town, ...others];
}

function runningTotals(column: string): number[] {
  let total = 0;
  return column.split(',').map((step) => (total += parseInt(step, 10)));
}
