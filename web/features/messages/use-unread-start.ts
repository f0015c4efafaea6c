import { useState } from 'react';
import { unreadCount, type Conversation } from '../../../shared/domain/chat/conversation';
import { useSession } from '../../session/session';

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
