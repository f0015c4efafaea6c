import atlas from 'us-atlas/counties-10m.json';
import { expect, test } from 'vitest';
import { isInCountry } from './country-outline';

test.each([
  ['Leamington, Ontario', 42.05, -82.6, false],
  ['Windsor, Ontario', 42.3, -83.02, false],
  ['Tijuana', 32.51, -117.04, false],
  ['Ciudad Juárez', 31.72, -106.46, false],
  ['Victoria, British Columbia', 48.43, -123.37, false],
  ['Road Town, Tortola', 18.43, -64.62, false],
  ['London', 51.5, -0.12, false],
  ['Detroit', 42.33, -83.05, true],
  ['El Paso', 31.76, -106.49, true],
  ['Battery Park', 40.703, -74.017, true],
  ['Miami Beach', 25.78, -80.13, true],
  ['Key West', 24.55, -81.8, true],
  ['Honolulu', 21.28, -157.83, true],
  ['San Juan', 18.466, -66.116, true],
  ['Hagåtña', 13.476, 144.75, true],
])('%s', (_, latitude, longitude, inside) => {
  expect(isInCountry(atlas, { latitude, longitude })).toBe(inside);
});
