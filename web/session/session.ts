import { createContext, use, useSyncExternalStore } from 'react';
import type { Profile } from '../../shared/domain/people/profile';
import { MINUTE, type Instant } from '../../shared/values/time/time';
import type { Replica, ReplicaMeta } from '../replica/replica';
import type { Connection } from '../sync/engine';

export interface Session {
  replica: Replica;
  userId: string;
  /** Undefined on a new device until the first page of the first sync. */
  me: Profile | undefined;
  meta: ReplicaMeta | undefined;
  connection: Connection;
  /** Tries the server again now. */
  retry: () => void;
}

export const SessionContext = createContext<Session | null>(null);

export const useOptionalSession = () => use(SessionContext);

/** For screens behind the sign-in gate. */
export function useSession(): Session {
  const session = useOptionalSession();
  if (!session) throw new Error('This screen needs a signed-in user.');
  return session;
}

/** For screens behind the sign-in gate, which waits for the profile. */
export function useMe(): Profile {
  const { me } = useSession();
  if (!me) throw new Error('This screen needs the profile.');
  return me;
}

/** True while a new device is still receiving its rows, when finding none proves nothing. */
export function useFirstSync(): boolean {
  const { meta, connection } = useSession();
  return !meta?.syncedAt && connection !== 'offline';
}

function everyMinute(onTick: () => void) {
  const timer = setInterval(onTick, MINUTE / 2);
  return () => clearInterval(timer);
}

const thisMinute = () => Math.floor(Date.now() / MINUTE) * MINUTE;

/** The server's time to the minute, whatever this device's clock says. */
export function useNow(): Instant {
  return useSyncExternalStore(everyMinute, thisMinute) + (useOptionalSession()?.meta?.clockOffset ?? 0);
}
