import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import { useQuery } from '../../queries/use-query';
import { useMarkRead } from './use-inbox';
import { unreadNotifications } from '../../replica/inbox';

/** Opening a task reads its alerts, however the user got there. A thread has its own read mark. */
export function useReadOnArrival(): void {
  const { pathname } = useLocation();
  const markRead = useMarkRead();
  const here = useQuery(
    async (replica) =>
      pathname.startsWith('/task/')
        ? unreadNotifications(replica)
            .and(({ view }) => view.path === pathname)
            .toArray()
        : [],
    [pathname],
  );
  const mark = useEffectEvent(() => {
    if (document.visibilityState === 'visible') void markRead((here ?? []).map(({ view }) => view));
  });
  const ids = here?.map(({ id }) => id).join();
  useEffect(() => {
    if (!ids) return;
    const onShown = () => mark();
    onShown();
    document.addEventListener('visibilitychange', onShown);
    return () => document.removeEventListener('visibilitychange', onShown);
  }, [ids]);
}
