import atlasUrl from 'us-atlas/states-10m.json?url';
import { loadGazetteer } from '../../../shared/values/places/load-gazetteer';
import { msg } from '../../../shared/values/words/message';
import { t } from '../../words/t';
import type { Atlas } from './state-outline';

const DENIED = msg('Location is blocked for this site. Allow it in your browser, or type your town.');
const UNAVAILABLE = msg('This device could not find where it is. Type your town instead.');
const ABROAD = msg(
  'You are outside the map, which covers the US and its territories. Type the place instead.',
);
const NO_TOWN = msg('No US town was found near you. Type the place instead.');
const NO_TOWNS = msg('The list of towns is not on this device yet. Type your town instead.');

/** The atlas is the map's, so a device keeps one copy for both. */
const loadMaps = () =>
  Promise.all([
    loadGazetteer(),
    import('./country-outline'),
    import('./state-outline'),
    fetch(atlasUrl).then((response) => response.json() as Promise<Atlas>),
  ]);

/** The town nearest to this device, or why there is none. The coordinates never leave the device. */
export async function currentTown(): Promise<{ town: string } | { problem: string }> {
  const position = await new Promise<GeolocationPosition | GeolocationPositionError>((resolve) => {
    navigator.geolocation.getCurrentPosition(resolve, resolve, { timeout: 15_000, maximumAge: 300_000 });
  });
  if ('code' in position)
    return { problem: t(position.code === position.PERMISSION_DENIED ? DENIED : UNAVAILABLE) };
  const maps = await loadMaps().catch(() => null);
  if (!maps) return { problem: t(NO_TOWNS) };
  const [gazetteer, { isInCountry }, { stateAt }, atlas] = maps;
  if (!isInCountry(position.coords)) return { problem: t(ABROAD) };
  const town = gazetteer.nearest(position.coords, stateAt(atlas, position.coords));
  return town ? { town } : { problem: t(NO_TOWN) };
}
