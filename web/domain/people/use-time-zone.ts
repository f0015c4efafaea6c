import { useEffect } from 'react';
import { MINUTE } from '../../../shared/values/time/time';
import { useSession } from '../../session/session';
import { deviceTimeZone } from '../time/time-labels';
import { followTimeZone } from '../../replica/time-zone';

/** Only while connected, since a zone that arrived a day late could undo a newer one from another device. */
export function useTimeZone(): void {
  const { replica, connection } = useSession();
  useEffect(() => {
    if (connection !== 'online') return;
    const look = () => void followTimeZone(replica, deviceTimeZone()).catch(() => undefined);
    look();
    // No event tells of a new zone.
    const timer = setInterval(look, MINUTE);
    document.addEventListener('visibilitychange', look);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [replica, connection]);
}
