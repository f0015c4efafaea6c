import type { Town } from '../../../shared/values/places/place-table';
import type { Pin } from './pins';
import { inSight, onScreen, spotOf, type Size, type Spot, type View } from './view';

export interface Label extends Spot {
  text: string;
}

interface Box extends Spot, Size {}

/** The largest first. */
export const townLabels = (towns: readonly Town[]): Label[] =>
  towns.toSorted((a, b) => b.size - a.size).map((town) => ({ ...spotOf(town), text: town.name }));

const PIN = 40;
const LETTER = 7;
const PIXELS_PER_TOWN = 14_000;
const TRIES_PER_TOWN = 6;

/** Centred on the top right corner, this covers the zoom buttons. */
const CONTROLS = { width: 110, height: 300 };

const townOf = (pin: Pin) => pin.name.replace(/, \w\w$/, '');

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** The names that fit on the screen without touching: those under the pins, and then the largest towns. */
export function placeLabels(pins: Pin[], towns: Label[], view: View, size: Size) {
  const taken: Box[] = pins.map((pin) => ({ ...onScreen(pin, view, size), width: PIN, height: PIN }));
  taken.push({ x: size.width, y: 0, ...CONTROLS });
  const pinned = new Set(pins.map(townOf));

  function claim(label: Label, margin: number): boolean {
    const box = { ...label, width: label.text.length * LETTER + margin, height: 14 + margin };
    if (taken.some((other) => overlap(box, other))) return false;
    taken.push(box);
    return true;
  }

  const ofPins = pins
    .toSorted((a, b) => b.count - a.count)
    .map((pin) => {
      const { x, y } = onScreen(pin, view, size);
      const more = pin.places.length > 1 ? ` +${pin.places.length - 1}` : '';
      return { x, y: y + PIN / 2 + 8, text: townOf(pin) + more };
    })
    .filter((label) => claim(label, 0));

  const room = (size.width * size.height) / PIXELS_PER_TOWN;
  const ofTowns: Label[] = [];
  const shows = inSight(view, size);
  let tries = room * TRIES_PER_TOWN;
  for (const town of towns) {
    if (!shows(town) || pinned.has(town.text)) continue;
    const spot = onScreen(town, view, size);
    // Just below the town, which leaves room for the dot that marks the user's own.
    const label = { x: spot.x, y: spot.y + 14, text: town.text };
    if (claim(label, 16)) ofTowns.push(label);
    if (ofTowns.length >= room || --tries <= 0) break;
  }
  return { ofPins, ofTowns };
}
