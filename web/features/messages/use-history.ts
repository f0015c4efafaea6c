import { useState } from 'react';
import { messageCount, unreadCount, type Conversation } from '../../../shared/domain/chat/conversation';
import type { Message } from '../../../shared/domain/chat/message';
import { useQuery } from '../../queries/use-query';
import type { Stored } from '../../replica/stored';
import { useSession } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';

const PAGE = 50;

export interface History {
  /** The position that the rows were read from. Those that the device does not hold are absent. */
  from: number;
  rows: Stored<Message>[];
  /** Null at the start of the thread, and while the top of what was asked for has yet to arrive. */
  showEarlier: (() => void) | null;
}

/** A thread from its latest page on, or from before its unread messages. The start is fixed, so a new message never pushes out the one being read. */
export function useHistory(
  conversationId: string,
  conversation: Conversation | undefined,
): History | undefined {
  const { userId } = useSession();
  const shown = conversation ? Math.max(PAGE, unreadCount(conversation, userId) + PAGE / 2) : 0;
  const [from, setFrom] = useState(Math.max(1, (conversation ? messageCount(conversation) : 0) - shown + 1));
  const read = useHeld(
    useQuery(
      async (replica) => ({
        from,
        rows: await replica
          .rows('messages')
          .where('[view.conversationId+view.position]')
          .between([conversationId, from], [conversationId, Infinity])
          .toArray(),
      }),
      [conversationId, from],
    ),
  );
  if (!read) return undefined;
  const complete = read.rows[0]?.view.position === read.from;
  return {
    ...read,
    showEarlier: complete && read.from > 1 ? () => setFrom(Math.max(1, read.from - PAGE)) : null,
  };
}
