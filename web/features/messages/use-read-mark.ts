import { useEffect, useRef, useSyncExternalStore } from 'react';
import { receivedCount, unreadCount, type Conversation } from '../../../shared/messages/conversation';
import { useSession } from '../../data/session';
import { useSend } from '../../data/use-send';

function onVisibilityChange(notify: () => void) {
  document.addEventListener('visibilitychange', notify);
  return () => document.removeEventListener('visibilitychange', notify);
}

const isVisible = () => document.visibilityState === 'visible';

/** Marks a conversation read while its latest message is on a screen that someone can see. */
export function useReadMark(
  conversation: Conversation | undefined,
  latestOnScreen: boolean,
  about: string,
): void {
  const { userId } = useSession();
  const send = useSend();
  const visible = useSyncExternalStore(onVisibilityChange, isVisible);
  const conversationId = conversation?.id;
  const read =
    conversation && unreadCount(conversation, userId) > 0 ? receivedCount(conversation, userId) : 0;
  // A refused mark makes the messages unread again, which must not send it again.
  const marked = useRef(0);

  useEffect(() => {
    if (!conversationId || !visible || !latestOnScreen || read <= marked.current) return;
    marked.current = read;
    void send({ name: 'conversation.read', input: { conversationId, read } }, { about });
  }, [conversationId, visible, latestOnScreen, read, about, send]);
}
