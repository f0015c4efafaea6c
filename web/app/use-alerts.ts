import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import { useMarkRead, useUnreadNotifications } from '../data/use-inbox';
import { useQuery } from '../data/use-query';
import { unreadNotifications } from '../store/inbox';

/** Android has no badge, and a browser tab may refuse one. */
function showBadge(count: number) {
  if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
}

export function useAppBadge(): void {
  const count = useUnreadNotifications();
  useEffect(() => {
    if (count !== undefined) showBadge(count);
  }, [count]);
  useEffect(() => () => showBadge(0), []);
}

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
