import { loadGazetteer } from '../../shared/places/load-gazetteer';

const DENIED = 'Location is blocked for this site. Allow it in your browser, or type your town.';
const UNAVAILABLE = 'This device could not find where it is. Type your town instead.';
const NO_TOWN = 'No US town was found near you. Type the place instead.';
const NO_TOWNS = 'The list of towns is not on this device yet. Type your town instead.';

/** The town nearest to this device, or why there is none. The coordinates never leave the device. */
export async function currentTown(): Promise<{ town: string } | { problem: string }> {
  const position = await new Promise<GeolocationPosition | GeolocationPositionError>((resolve) => {
    navigator.geolocation.getCurrentPosition(resolve, resolve, { timeout: 15_000, maximumAge: 300_000 });
  });
  if ('code' in position)
    return { problem: position.code === position.PERMISSION_DENIED ? DENIED : UNAVAILABLE };
  const gazetteer = await loadGazetteer().catch(() => null);
  if (!gazetteer) return { problem: NO_TOWNS };
  const town = gazetteer.nearest(position.coords);
  return town ? { town } : { problem: NO_TOWN };
}
