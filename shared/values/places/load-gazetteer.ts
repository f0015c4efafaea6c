import type { Gazetteer } from './gazetteer';

let loading: Promise<Gazetteer> | null = null;

export function loadGazetteer(): Promise<Gazetteer> {
  // No `with { type: 'json' }`: Vite serves the table as JavaScript, which a browser would then refuse.
  loading ??= Promise.all([import('./us-places.json'), import('./gazetteer')])
    .then(([{ default: table }, { createGazetteer }]) => createGazetteer(table))
    .catch((error: unknown) => {
      // A download that failed for lack of signal must not be remembered.
      loading = null;
      throw error;
    });
  return loading;
}
