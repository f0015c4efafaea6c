import { createContext, use } from 'react';
import type { Profile } from '../../shared/domain/people/profile';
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
