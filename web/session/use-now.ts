import { useSyncExternalStore } from 'react';
import { MINUTE, type Instant } from '../../shared/values/time/time';
import { useOptionalSession } from './session';

function everyMinute(onTick: () => void) {
  const timer = setInterval(onTick, MINUTE / 2);
  return () => {
    clearInterval(timer);
  };
}

const thisMinute = () => Math.floor(Date.now() / MINUTE) * MINUTE;

/** The server's time to the minute, whatever this device's clock says. */
export function useNow(): Instant {
  return useSyncExternalStore(everyMinute, thisMinute) + (useOptionalSession()?.meta?.clockOffset ?? 0);
}
