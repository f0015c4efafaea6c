import { receivedCount, unreadCount } from '../../shared/domain/chat/conversation';
import { ALWAYS, at, NEVER, withIt, type Examples } from './example';

const HELLO = { messageId: 'hello', receiverId: 'creator', content: 'Hello' };

export const CHAT_EXAMPLES: Examples = {
  'message.send': {
    after: at('active'),
    by: 'doer',
    input: HELLO,
    passes: NEVER,
    addsRows: { message: 'messageId' },
    weight: 3,
    choose: ({ task, bid, random }) =>
      withIt(
        withIt(bid('accept'), ({ bid }) => ({ receiverId: bid.doerId, taskId: bid.taskId })) ??
          withIt(task('bid'), ({ id, creatorId }) => ({
            receiverId: creatorId,
            taskId: random.pick([id, null]),
          })),
        (thread) => ({ ...thread, messageId: random.id(), content: `Listo 👍🏽 ${random.id()}` }),
      ),
  },
  'conversation.read': {
    after: at('open', ['doer', 'message.send', HELLO]),
    by: 'creator',
    input: { conversationId: 'creator~doer' },
    passes: ALWAYS,
    weight: 2,
    choose: ({ any, conversations, me }) =>
      withIt(
        any(conversations, (thread) => unreadCount(thread, me)),
        (thread) => ({
          conversationId: thread.id,
          read: receivedCount(thread, me),
        }),
      ),
  },
  'notification.read': {
    after: at('open'),
    by: 'doer',
    input: { seen: [] },
    passes: ALWAYS,
    weight: 1,
    choose: ({ any, inbox }) =>
      withIt(
        any(inbox, ({ read }) => !read),
        ({ id, revision }) => ({ seen: [{ id, revision }] }),
      ),
  },
};
