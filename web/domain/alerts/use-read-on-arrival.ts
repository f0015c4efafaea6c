import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';
import { useQuery } from '../../queries/use-query';
import { unreadNotifications } from '../../replica/inbox';
import { onVisibilityChange } from '../../ui/browser/listen';
import { useMarkRead } from './use-inbox';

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
    mark();
    return onVisibilityChange(() => mark());
  }, [ids]);
}
