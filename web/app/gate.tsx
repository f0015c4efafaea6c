import type { ReactNode } from 'react';
import { useOptionalSession } from '../session/session';
import { deferred } from '../ui/loading/deferred';
import { PageSkeleton } from '../ui/loading/skeleton';

const TurnedBack = deferred(() => import('./turned-back'), 'TurnedBack', PageSkeleton);

/** Lets through a signed-in user whose profile is on this device, and is set up unless the page is `forSetup`. */
export function Gate({ forSetup, children }: { forSetup?: boolean; children: ReactNode }) {
  const me = useOptionalSession()?.me;
  return me && (forSetup || me.onboarded) ? children : <TurnedBack />;
}
