import { lazy, type ComponentType } from 'react';

/** A part of the app could not be downloaded: there is no signal, or an update has replaced it. */
export class LoadError extends Error {}

const loaders = new Set<() => Promise<unknown>>();

/** `React.lazy` for a named export. */
export function lazyNamed<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  loaders.add(load);
  return lazy(() =>
    load().then(
      (module) => ({ default: module[name] as ComponentType }),
      (cause: unknown) => {
        throw new LoadError(`${name} could not be loaded.`, { cause });
      },
    ),
  ) as Module[Name];
}

/** With no service worker, this is what lets an open tab reach every screen after losing signal. */
export async function loadAllParts(): Promise<void> {
  await Promise.allSettled([...loaders].map((load) => load()));
}
