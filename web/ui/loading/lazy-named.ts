import { createElement, use, type ComponentType } from 'react';
import { throughCuts } from '../../retry/through-cuts';
import { withWords } from '../../words/language';

/** A part of the app could not be downloaded: there is no signal, or an update has replaced it. */
export class LoadError extends Error {}

const loaders = new Set<() => Promise<unknown>>();

/** Downloads a named export when it is first asked for, and then gives the same promise each time. */
export function loaderOf<Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
) {
  let loading: Promise<Module[Name]> | undefined;
  loaders.add(load);
  return () =>
    (loading ??= throughCuts(() => withWords(load)).then(
      (module) => {
        // Marked as `use` would mark it, which then need not suspend to find out.
        void Object.assign(loading ?? {}, { status: 'fulfilled', value: module[name] });
        return module[name];
      },
      (cause: unknown) => {
        throw new LoadError(`${name} could not be loaded.`, { cause });
      },
    ));
}

/** Like `React.lazy`, but it does not suspend if its loader was called in time. */
export function lazyFrom<Part>(loader: () => Promise<Part>): Part {
  return function Lazy(props: object) {
    return createElement(use(loader()) as ComponentType, props);
  } as Part;
}

/** `React.lazy` for a named export. */
export const lazyNamed = <Module, Name extends keyof Module & string>(
  load: () => Promise<Module>,
  name: Name,
) => lazyFrom(loaderOf(load, name));

/** With no service worker, this is what lets an open tab reach every screen after losing signal. */
export async function loadAllParts(): Promise<void> {
  const known = [...loaders];
  await Promise.allSettled(known.map((load) => load()));
  // A part may name lazy parts of its own.
  if (loaders.size > known.length) await loadAllParts();
}
