import Supercluster from 'supercluster';
import { countWords, isJob, nameOf, type Place } from './places';
import { MAX_ZOOM, spotOf, WORLD, type Spot } from './view';

export interface Pin extends Spot {
  /** The busiest first. */
  places: Place[];
  /** The busiest town's, which no other pin at this zoom has. */
  name: string;
  label: string;
  openTasks: number;
  jobs: number;
}

/** In pixels. Half a zoom step out, this still leaves each pin its 44. */
const APART = 64;

function pinOf([longitude = 0, latitude = 0]: number[], towns: Place[]): Pin {
  const places = towns.toSorted((a, b) => b.tasks.length - a.tasks.length);
  const tasks = places.flatMap((place) => place.tasks);
  const jobs = tasks.filter(isJob).length;
  return {
    ...spotOf({ longitude, latitude }),
    places,
    name: places[0]?.name ?? '',
    label: `${nameOf(places)}: ${countWords(tasks)}`,
    openTasks: tasks.length - jobs,
    jobs,
  };
}

/** Gives the pins at a zoom, with towns that would overlap joined. Each whole zoom is worked out once. */
export function clusterPins(places: Place[]): (zoom: number) => Pin[] {
  const index = new Supercluster<{ place: Place }>({ radius: APART, extent: WORLD, maxZoom: MAX_ZOOM });
  index.load(
    places.flatMap((place) =>
      place.point
        ? {
            // eslint-disable-next-line words/through-catalogue -- GeoJSON.
            type: 'Feature' as const,
            properties: { place },
            // eslint-disable-next-line words/through-catalogue -- GeoJSON.
            geometry: { type: 'Point' as const, coordinates: [place.point.longitude, place.point.latitude] },
          }
        : [],
    ),
  );
  const levels: Pin[][] = [];
  return (zoom) =>
    (levels[Math.round(zoom)] ??= index
      .getClusters([-180, -90, 180, 90], Math.round(zoom))
      .map(({ geometry, properties }) =>
        pinOf(
          geometry.coordinates,
          'cluster' in properties
            ? index.getLeaves(properties.cluster_id, Infinity).map((leaf) => leaf.properties.place)
            : [properties.place],
        ),
      ));
}
