import { messageCount, otherMemberId, type ConversationView } from '../../../shared/domain/chat/conversation';
import type { Instant } from '../../../shared/values/time/time';
import { useQuery } from '../../queries/use-query';
import { fullName } from '../../words/names';
import type { ThreadAddress } from './thread-address';

export interface ListedConversation {
  address: ThreadAddress;
  conversation: ConversationView;
  name: string;
  pictureId: string | null | undefined;
  taskTitle: string | null;
  /** When its last message was written, which may be well before it arrived. */
  writtenAt: Instant;
}

/** The user's conversations, latest first. */
export function useConversations(): ListedConversation[] | undefined {
  return useQuery(async (replica) => {
    const rows = (await replica.rows('conversations').orderBy('view.lastMessageAt').toArray()).reverse();
    const tasks = await replica.rows('tasks').bulkGet(rows.map(({ view }) => view.taskId ?? ''));
    const lasts = await replica
      .rows('messages')
      .where('[view.conversationId+view.position]')
      .anyOf(rows.map(({ id, view }) => [id, messageCount(view)]))
      .toArray();
    const written = new Map(lasts.map(({ view }) => [view.conversationId, view.writtenAt]));
    return rows.map(({ id, view: conversation }, index) => {
      const otherId = otherMemberId(conversation, replica.owner.userId);
      const other = conversation.members.find((member) => member.id === otherId);
      return {
        address: { id, otherId, taskId: conversation.taskId },
        conversation,
        name: fullName(other ?? { firstName: '', lastName: '' }),
        pictureId: other?.pictureId,
        // The conversation's own copy is as old as its last message.
        taskTitle: tasks[index]?.view.title ?? conversation.taskTitle,
        writtenAt: written.get(id) ?? conversation.lastMessageAt,
      };
    });
  }, []);
}
