import { isVerifiedCreator, type Profile } from '../../shared/domain/people/profile';
import { MAX_FEEDS } from '../../shared/protocol/constants';
import { ANYWHERE, areaFeed, centreOf, userFeed, VERIFIED_CREATORS } from '../../shared/protocol/feeds';
import type { FeedPlan } from '../../shared/protocol/protocol';
import { milesBetween, pointOf, type Point } from '../../shared/values/places/place';
import { audienceOf, cardsFeed, sliceOf } from './slices';

/** With `anywhere`. */
const MAX_AREAS = 63;

/** The share of the budget by which a device may run over to keep what it holds, so that feeds do not flap. */
const SLACK = 0.05;

export interface Slice {
  name: string;
  taskCount: number;
}

export interface Area {
  name: string;
  /** The newest first. */
  slices: Slice[];
}

export function areasOf(slices: Slice[]): Area[] {
  const areas = new Map<string, Area>();
  for (const slice of slices) {
    const name = audienceOf(slice.name);
    const area = areas.get(name) ?? { name, slices: [] };
    areas.set(name, area);
    area.slices.push(slice);
  }
  for (const area of areas.values()) area.slices.sort((a, b) => sliceOf(b.name) - sliceOf(a.name));
  return [...areas.values()];
}

/** What of a user decides their feeds. */
export type Home = Pick<Profile, 'latitude' | 'longitude' | 'userType' | 'verificationStatus'>;

export const NO_HOME: Home = {
  latitude: null,
  longitude: null,
  userType: 'both',
  verificationStatus: 'none',
};

const centres = new Map<string, Point>();

function centre(name: string): Point {
  let found = centres.get(name);
  if (!found) centres.set(name, (found = centreOf(name)));
  return found;
}

/** In order, and more than a plan can hold. Sorting bare numbers first spares sorting a whole country's areas. */
function bestAreas(areas: Area[], rankOf: (area: Area) => number): Area[] {
  const ranks = areas.map((area) => (area.name === ANYWHERE ? -Infinity : rankOf(area)));
  const worst = new Float64Array(ranks).sort()[MAX_AREAS + 1] ?? Infinity;
  const best: { area: Area; rank: number }[] = [];
  areas.forEach((area, index) => {
    const rank = ranks[index] ?? Infinity;
    if (rank <= worst) best.push({ area, rank });
  });
  return best.sort((a, b) => a.rank - b.rank || (a.area.name < b.area.name ? -1 : 1)).map(({ area }) => area);
}

/** `anywhere` comes first. */
export const nearestAreas = (areas: Area[], point: Point) =>
  bestAreas(areas, ({ name }) => milesBetween(point, centre(name)));

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** The newest is wanted even when it is empty, since the next task goes there. */
const wantedOf = ({ slices }: Area) => slices.filter(({ taskCount }, index) => taskCount || !index);

interface Device {
  userId: string;
  home: Home;
  /** The feeds that it has now. */
  held: string[];
}

/** The slices that the device would like, best first, and how many tasks of them it has been given. */
interface Line {
  waiting: Slice[];
  taken: number;
}

/** `anywhere`, and the user's own cell followed by the nearest areas, or the busiest for a user with no place. */
function wantedAreas(home: Home, areas: Area[], slackFor: (slice: Slice) => number) {
  const point = pointOf(home);
  const ranked = point
    ? nearestAreas(areas, point)
    : bestAreas(areas, ({ slices }) => -sum(slices.map((slice) => slice.taskCount + slackFor(slice))));
  const named = (name: string) =>
    areas.find((area) => area.name === name) ?? { name, slices: [{ name, taskCount: 0 }] };
  const [remote, own] = [named(ANYWHERE), named(areaFeed(home))];
  const local = [...new Set([own, ...ranked])].filter(({ name }) => name !== ANYWHERE);
  return { remote, own, local: local.slice(0, MAX_AREAS - 1) };
}

/** The user's own feed, and then slices until the budget is spent. Local tasks and remote ones take turns. */
export function planFeeds(
  { userId, home, held }: Device,
  areas: Area[],
  budget: number,
  madeAt: number,
): FeedPlan {
  const holds = new Set(held);
  const slackFor = ({ name }: Slice) => (holds.has(name) ? budget * SLACK : 0);
  const { remote, own, local } = wantedAreas(home, areas, slackFor);
  const isAssured = (slice: Slice) => slice === own.slices[0] || slice === remote.slices[0];
  const turnOf = ({ waiting: [next], taken }: Line) =>
    !next ? Infinity : isAssured(next) ? -Infinity : taken - slackFor(next);
  const near: Line = { waiting: local.flatMap(wantedOf), taken: 0 };
  const far: Line = { waiting: wantedOf(remote), taken: 0 };

  const feeds = new Set([userFeed(userId), ...(isVerifiedCreator(home) ? [VERIFIED_CREATORS] : [])]);
  let whole = areas.every((area) => area === remote || local.includes(area));
  for (;;) {
    const line = turnOf(far) < turnOf(near) ? far : near;
    const slice = line.waiting.shift();
    if (!slice) return { feeds: [...feeds], whole, madeAt };
    const room = budget + slackFor(slice) - near.taken - far.taken;
    if (isAssured(slice) || (slice.taskCount <= room && feeds.size + 2 <= MAX_FEEDS)) {
      line.taken += slice.taskCount;
      feeds.add(slice.name);
      // An area's first slice comes last, and has the cards itself.
      const cards = cardsFeed(audienceOf(slice.name));
      if (sliceOf(slice.name)) feeds.add(cards);
      else feeds.delete(cards);
    } else [line.waiting, whole] = [[], false];
  }
}
