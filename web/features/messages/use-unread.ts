import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { receivedCount, unreadCount, type Conversation } from '../../../shared/domain/chat/conversation';
import { useSend } from '../../mutations/use-send';
import { useSession } from '../../session/session';
import { onVisibilityChange } from '../../ui/browser/listen';

/** The first unread message's place among those received, held until all are read. Null when none is unread. */
export function useUnreadStart(conversation: Conversation | undefined): number | null {
  const { userId } = useSession();
  const first =
    conversation && unreadCount(conversation, userId) > 0 ? (conversation.read[userId] ?? 0) + 1 : null;
  const [start, setStart] = useState(first);
  if ((start === null) === (first === null)) return start;
  setStart(first);
  return first;
}

const isVisible = () => document.visibilityState === 'visible';

/** So that scrolling through many messages sends one mark, not one for each. */
const PAUSE_MS = 800;

/** Marks the first `seen` of the other's messages read, while they are on a screen that someone can see. */
export function useReadMark(conversation: Conversation | undefined, seen: number, about: string): void {
  const { userId } = useSession();
  const send = useSend();
  const visible = useSyncExternalStore(onVisibilityChange, isVisible);
  const conversationId = conversation?.id;
  const read = conversation && seen > (conversation.read[userId] ?? 0) ? seen : 0;
  const all = !!conversation && read >= receivedCount(conversation, userId);
  // A refused mark makes the messages unread again, which must not send it again.
  const marked = useRef(0);

  useEffect(() => {
    if (!conversationId || !visible || read <= marked.current) return;
    const mark = () => {
      marked.current = read;
      void send({ name: 'conversation.read', input: { conversationId, read } }, { about });
    };
    if (all) return mark();
    const pause = setTimeout(mark, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [conversationId, visible, read, all, about, send]);
}
