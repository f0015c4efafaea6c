import atlas from 'us-atlas/states-10m.json';
import { afterAll, expect, test, vi } from 'vitest';
import { currentTown } from './current-town';

afterAll(() => vi.unstubAllGlobals());

function townAt(latitude, longitude) {
  vi.stubGlobal('fetch', async () => ({ json: async () => atlas }));
  vi.stubGlobal('navigator', {
    geolocation: { getCurrentPosition: (found) => found({ coords: { latitude, longitude } }) },
  });
  return currentTown();
}

test('Windsor, Ontario is outside the map', async () => {
  expect(await townAt(42.3149, -83.0364)).toEqual({ problem: expect.stringContaining('outside the map') });
});

test.each([
  // At a national border
  [42.328, -83.044, 'Detroit, MI'],
  [42.975, -82.424, 'Port Huron, MI'],
  [43.081, -79.069, 'Niagara Falls, NY'],
  [31.752, -106.487, 'El Paso, TX'],
  [32.545, -117.03, 'San Ysidro, CA'],
  [32.668, -115.497, 'Calexico, CA'],
  [31.335, -110.941, 'Nogales, AZ'],
  [27.503, -99.506, 'Laredo, TX'],
  [45.188, -67.278, 'Calais, ME'],
  [48.988, -123.06, 'Point Roberts, WA'],
  // At a state line
  [40.744, -74.03, 'Hoboken, NJ'],
  [40.716, -74.033, 'Jersey City, NJ'],
  [40.71, -74.01, 'New York, NY'],
  [39.945, -75.125, 'Camden, NJ'],
  [39.946, -75.143, 'Philadelphia, PA'],
  [38.896, -77.071, 'Arlington, VA'],
  [38.805, -77.043, 'Alexandria, VA'],
  [38.903, -77.064, 'Washington, DC'],
  [39.114, -94.627, 'Kansas City, KS'],
  [39.1, -94.58, 'Kansas City, MO'],
  [38.627, -90.16, 'East St. Louis, IL'],
  [38.625, -90.185, 'St. Louis, MO'],
  [45.625, -122.675, 'Vancouver, WA'],
  [45.59, -122.68, 'Portland, OR'],
  [39.085, -84.51, 'Covington, KY'],
  [33.425, -94.048, 'Texarkana, TX'],
  [33.425, -94.04, 'Texarkana, AR'],
  // On a beach, a pier or an island
  [34.0075, -118.4998, 'Santa Monica, CA'],
  [41.8917, -87.599, 'Chicago, IL'],
  [37.827, -122.423, 'San Francisco, CA'],
  [32.58, -117.135, 'Imperial Beach, CA'],
  [25.78, -80.127, 'Miami Beach, FL'],
  [24.546, -81.81, 'Key West, FL'],
  [43.765, -69.316, 'Monhegan, ME'],
  [45.85, -84.617, 'Mackinac Island, MI'],
  [41.654, -82.82, 'Put In Bay, OH'],
  [18.331, -64.795, 'St. John, VI'],
  [15.21, 145.72, 'Saipan, MP'],
  [-14.275, -170.7, 'Pago Pago, AS'],
])('%d, %d is in %s', async (latitude, longitude, town) => {
  expect(await townAt(latitude, longitude)).toEqual({ town });
});
