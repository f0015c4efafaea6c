import { useState } from 'react';
import { useFirstSync } from '../../session/session';
import { useLoaded } from '../../session/use-loaded';
import { usePainted } from './use-painted';

const loadControls = () => import('./browse-filters');

/** `ready`, held back until the filters are painted, which reading every task would hold up. A new device reads at once. */
export function useAfterControls(ready: boolean): boolean {
  const [isNew] = useState(useFirstSync());
  const painted = usePainted(useLoaded(loadControls, ready && !isNew) !== undefined);
  return isNew ? ready : painted;
}
