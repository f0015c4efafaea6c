import { expect, test } from 'vitest';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { labelOf } from '../../../shared/values/places/place-table';
import { clusterPins } from './pins';
import { placesOf, UNPLACED } from './places';
import { MAX_ZOOM, MIN_ZOOM, onScreen, spotOf, viewOf, zoomed } from './view';

const AUSTIN = { latitude: 30.27, longitude: -97.74 };
const SIZE = { width: 360, height: 400 };

test('each of 10,000 tasks is under one pin at every zoom, or in a place without one', async () => {
  const { towns } = await loadGazetteer();
  const placed = Array.from({ length: 9998 }, (_, index) => {
    const town = towns[(index % 4000) * 7];
    return { status: 'open', location: labelOf(town), latitude: town.latitude, longitude: town.longitude };
  });
  const nowhere = ['Remote', 'The old mill'].map((location) => ({
    location,
    latitude: null,
    longitude: null,
  }));
  const places = placesOf([...placed, ...nowhere], AUSTIN);
  expect(places.slice(0, 3).map(({ name }) => name)).toEqual([
    'Remote',
    UNPLACED,
    expect.stringMatching(/TX$/),
  ]);

  const pinsAt = clusterPins(places);
  for (let zoom = MIN_ZOOM; zoom <= MAX_ZOOM; zoom++)
    expect(pinsAt(zoom).reduce((sum, { openTasks, jobs }) => sum + openTasks + jobs, 0)).toBe(placed.length);
  expect(pinsAt(MIN_ZOOM).length).toBeLessThan(30);
});

test('a pin counts its open tasks and its jobs apart', () => {
  const tasks = ['open', 'open', 'assigned'].map((status) => ({ status, location: 'Austin, TX', ...AUSTIN }));
  expect(clusterPins(placesOf(tasks, AUSTIN))(MAX_ZOOM)).toMatchObject([{ openTasks: 2, jobs: 1 }]);
});

test.each([1, -1, 0.3, 50])('zooming by %d keeps what is under the pointer there', (steps) => {
  const view = viewOf({ centre: AUSTIN, miles: 25 }, SIZE);
  const roundRock = spotOf({ latitude: 30.51, longitude: -97.68 });
  const before = onScreen(roundRock, view, SIZE);
  const next = zoomed(view, steps, { x: before.x - SIZE.width / 2, y: before.y - SIZE.height / 2 });
  expect(next.zoom).toBe(Math.min(view.zoom + steps, MAX_ZOOM));
  expect(onScreen(roundRock, next, SIZE)).toEqual({
    x: expect.closeTo(before.x),
    y: expect.closeTo(before.y),
  });
});
