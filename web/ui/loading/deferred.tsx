import type { ComponentType } from 'react';
import { loadLater } from '../browser/first-screen';
import { createStore, useStore } from '../browser/store';

const Nothing = () => null;

type PropsOf<Part> = Part extends (props: infer Props) => unknown ? Props : never;

/** A component that the first screen does without. It never suspends: the placeholder stands in until it is here. */
export function deferred<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
  Placeholder: ComponentType<PropsOf<Module[Name]>> = Nothing,
) {
  const part = createStore(Placeholder as ComponentType);
  void loadLater(load).then((module) => part.set(module[name] as ComponentType));
  return function Deferred(props: object) {
    const Part = useStore(part);
    return <Part {...props} />;
  } as Module[Name];
}
