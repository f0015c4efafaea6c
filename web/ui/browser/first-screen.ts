import { throughCuts } from '../../retry/through-cuts';
import { withWords } from '../../words/language';
import { createStore } from './store';

const RETRY_MS = 3000;

let note: () => void;

/** Until then the page downloads, reads and runs only what its first cards need. */
export const firstScreenShown = new Promise<void>((resolve) => (note = resolve));

/** Call it once the first cards are painted, or when there will be none. */
export const noteFirstScreen = () => note();

/** How many parts of the app are missing because their download failed. */
export const missingParts = createStore(0);

/** Downloads a part of the app after the first screen, and keeps trying until it is here. */
export async function loadLater<Module>(loadPart: () => Promise<Module>): Promise<Module> {
  await firstScreenShown;
  const load = () => withWords(loadPart);
  let module = await throughCuts(load).catch(() => null);
  if (module) return module;
  missingParts.set(missingParts.get() + 1);
  while (!module) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    module = await load().catch(() => null);
  }
  missingParts.set(missingParts.get() - 1);
  return module;
}
