import { otherMemberId, type ConversationView } from '../../../shared/messages/conversation';
import { fullName } from '../../../shared/people/profile';
import { useQuery } from '../../data/use-query';
import type { ThreadAddress } from './thread-address';

export interface ListedConversation {
  address: ThreadAddress;
  conversation: ConversationView;
  name: string;
  taskTitle: string | null;
}

/** The user's conversations, latest first. */
export function useConversations(): ListedConversation[] | undefined {
  return useQuery(async (replica) => {
    const rows = (await replica.rows('conversations').orderBy('view.lastMessageAt').toArray()).reverse();
    const tasks = await replica.rows('tasks').bulkGet(rows.map(({ view }) => view.taskId ?? ''));
    return rows.map(({ id, view: conversation }, index) => {
      const otherId = otherMemberId(conversation, replica.owner.userId);
      const other = conversation.members.find((member) => member.id === otherId);
      return {
        address: { id, otherId, taskId: conversation.taskId },
        conversation,
        name: fullName(other ?? { firstName: '', lastName: '' }),
        // The conversation's own copy is as old as its last message.
        taskTitle: tasks[index]?.view.title ?? conversation.taskTitle,
      };
    });
  }, []);
}
