import { lazy, type ComponentType } from 'react';

/** A part of the app could not be downloaded: there is no signal, or an update has replaced it. */
export class LoadError extends Error {}

const loaders = new Set<() => Promise<unknown>>();

export function lazyNamed<Name extends string, Props = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  loaders.add(load);
  return lazy<ComponentType<Props>>(() =>
    load().then(
      (module) => ({ default: module[name] }),
      (cause: unknown) => {
        throw new LoadError(`${name} could not be loaded.`, { cause });
      },
    ),
  );
}

/** With no service worker, this is what lets an open tab reach every screen after losing signal. */
export async function loadAllParts(): Promise<void> {
  await Promise.allSettled([...loaders].map((load) => load()));
}
