import { createContext, useEffect, useMemo, type ReactNode } from 'react';
import { useUnreadNotifications } from '../../domain/alerts/use-inbox';
import { useAttentionCount } from '../../domain/attention/use-attention';
import { useUnreadMessages } from '../../domain/chat/use-unread';
import { useOptionalSession } from '../../session/session';

export const Counts = createContext({ unread: 0, inbox: 0, attention: 0 });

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
