import { createContext, use, useEffect, useMemo, type ReactNode } from 'react';
import { useOptionalSession } from '../../session/session';
import { useUnreadNotifications } from '../../domain/alerts/use-inbox';
import { useUnreadMessages } from '../../domain/chat/use-unread';
import { useAttentionCount } from '../../domain/attention/use-attention';
import type { Destination } from './destinations';

const Counts = createContext({ unread: 0, inbox: 0, attention: 0 });

/** Android has no badge, and a browser tab may refuse one. */
function showOnAppIcon(count: number) {
  if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
}

function Counting({ children }: { children: ReactNode }) {
  const unread = useUnreadMessages();
  const inbox = useUnreadNotifications();
  const attention = useAttentionCount();
  useEffect(() => {
    if (inbox !== undefined) showOnAppIcon(inbox);
  }, [inbox]);
  useEffect(() => () => showOnAppIcon(0), []);
  const counts = useMemo(() => ({ unread, inbox: inbox ?? 0, attention }), [unread, inbox, attention]);
  return <Counts value={counts}>{children}</Counts>;
}

/** Counts once for all the bars and menus. */
export function Badges({ children }: { children: ReactNode }) {
  return useOptionalSession() ? <Counting>{children}</Counting> : children;
}

/** Gives a destination's count, and its accessible name with that count. */
export function useBadgeAt(): (destination: Destination) => { count: number; name: string } {
  const counts = use(Counts);
  return ({ label, badge }) => {
    const count = badge ? counts[badge] : 0;
    return {
      count,
      name: count ? `${label}, ${count} ${badge === 'attention' ? 'waiting for you' : 'unread'}` : label,
    };
  };
}
