import type { Town } from '../../../shared/values/places/place-table';
import type { Pin } from './pins';
import { inSight, onScreen, spotOf, type Size, type Spot, type View } from './view';

export interface Label extends Spot {
  text: string;
}

export interface TownLabel extends Label {
  /** About its number of ZIP codes. */
  size: number;
}

interface Box extends Spot, Size {}

/** The largest first. */
export const townLabels = (towns: readonly Town[]): TownLabel[] =>
  towns
    .toSorted((a, b) => b.size - a.size)
    .map((town) => ({ ...spotOf(town), text: town.name, size: town.size }));

/** How far a town's name is above its dot. */
export const ABOVE_DOT = 11;

const PIN = 40;
const LETTER = 7;
const PIXELS_PER_TOWN = 9000;
const TRIES_PER_TOWN = 12;

/** The size that a town needs to be named. It halves with each step of zoom. */
const leastSizeAt = (zoom: number) => 2 ** (7.5 - zoom);

/** Centered on the top right corner, this covers the zoom buttons. */
const CONTROLS = { width: 110, height: 300 };

const townOf = (pin: Pin) => pin.name.replace(/, \w\w$/, '');

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

interface Named {
  pins: Pin[];
  towns: TownLabel[];
  interstates: { number: string; spots: Spot[] }[];
}

/** The names that fit on the screen without touching: those under the pins, the largest towns, and the interstates. */
export function placeLabels({ pins, towns, interstates }: Named, view: View, size: Size) {
  const taken: Box[] = pins.map((pin) => ({ ...onScreen(pin, view, size), width: PIN, height: PIN }));
  taken.push({ x: size.width, y: 0, ...CONTROLS });
  const pinned = new Set(pins.map(townOf));
  const shows = inSight(view, size);

  function claim(label: Label, margin: number): boolean {
    const box = { ...label, width: label.text.length * LETTER + margin, height: 14 + margin };
    if (taken.some((other) => overlap(box, other))) return false;
    taken.push(box);
    return true;
  }

  const isWhole = ({ x, y, text }: Label) =>
    Math.min(x, size.width - x) > (text.length * LETTER) / 2 + 4 && Math.min(y, size.height - y) > 12;

  const ofPins = pins
    .toSorted((a, b) => b.openTasks + b.jobs - a.openTasks - a.jobs)
    .map((pin) => {
      const { x, y } = onScreen(pin, view, size);
      const more = pin.places.length > 1 ? ` +${pin.places.length - 1}` : '';
      const text = townOf(pin) + more;
      const half = (text.length * LETTER) / 2 + 4;
      // A pin near the edge keeps its whole name.
      const inside = x > 0 && x < size.width ? Math.min(Math.max(x, half), size.width - half) : x;
      return { x: inside, y: y + PIN / 2 + 8, text };
    })
    .filter((label) => claim(label, 0));

  const room = (size.width * size.height) / PIXELS_PER_TOWN;
  const least = leastSizeAt(view.zoom);
  const ofTowns: TownLabel[] = [];
  let tries = room * TRIES_PER_TOWN;
  for (const town of towns) {
    if (town.size < least) break;
    if (!shows(town) || pinned.has(town.text)) continue;
    const { x, y } = onScreen(town, view, size);
    const label = { ...town, x, y: y - ABOVE_DOT };
    if (isWhole(label) && claim(label, 16)) ofTowns.push(label);
    if (ofTowns.length >= room || --tries <= 0) break;
  }

  // Each number once, at the first bend with room for it. A business route has a number too, but no sign here.
  const signs = new Map<string, Label>();
  for (const { number, spots } of interstates) {
    if (signs.has(number) || !/^H?\d+[EW]?$/.test(number)) continue;
    const text = number.startsWith('H') ? `H-${number.slice(1)}` : `I-${number}`;
    const sign = spots
      .filter((spot) => shows(spot))
      .map((spot) => ({ ...onScreen(spot, view, size), text }))
      .find((label) => isWhole(label) && claim(label, 12));
    if (sign) signs.set(number, sign);
  }
  return { ofPins, ofTowns, ofRoads: [...signs.values()] };
}
