import { useEffect } from 'react';
import { MINUTE } from '../../shared/values/time/time';
import { useOptionalSession } from '../session/session';
import { browserFetch } from '../http/http';
import { recheckLookups } from '../sync/recheck';

/** Keeps a signal that comes and goes from asking everything again each time. */
const FRESH_FOR = 10 * MINUTE;

export function useRecheck(): void {
  const session = useOptionalSession();
  const replica = session?.connection === 'online' ? session.replica : null;
  useEffect(() => {
    // What a failure leaves unchecked is checked at the next connection.
    if (replica) recheckLookups(replica, browserFetch, Date.now() - FRESH_FOR).catch(() => undefined);
  }, [replica]);
}
