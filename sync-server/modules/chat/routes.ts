import * as z from 'zod/mini';
import { conversationAnswer, messageAnswer } from '../../../shared/domain/chat/answers';
import { threadOf } from '../../../shared/domain/chat/conversation';
import { CONVERSATION_NOT_FOUND } from '../../../shared/domain/chat/mutations';
import { idsOf } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { MUTATIONS } from '../../../shared/registry/mutations';
import { phrase } from '../../../shared/values/words/phrase';
import { fieldsOf } from '../../api/inputs';
import { mutationRoutes, type ActionTarget } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { memberRoute, type Call } from '../../api/route';
import { ApiError, found } from '../../platform/http/api-error';
import { readerFor } from '../../platform/words/readers';
import { aggregatesOf } from '../../sync/reader';
import { ConversationEntity } from './entities';
import { presentConversation, presentMessage } from './present';
import { findMessages } from './queries';

function ownConversationId({ params: { id = '' }, userId }: Call): string {
  found(threadOf(id, userId), CONVERSATION_NOT_FOUND);
  return id;
}

const THE_CONVERSATION: ActionTarget<z.input<typeof conversationAnswer>> = {
  supplies: ['conversationId'],
  answer: conversationAnswer,
  locate(call) {
    const id = ownConversationId(call);
    return {
      ids: { conversationId: id },
      aggregate: { kind: 'conversation', id },
      present: (seen) =>
        presentConversation(
          found(viewsOf(seen, 'conversations')[0], CONVERSATION_NOT_FOUND),
          call.userId,
          readerFor(call.ctx),
        ),
    };
  },
};

const sent = fieldsOf(MUTATIONS['message.send'].input, 'messageId');

const newMessage = { ...sent, schema: z.partial(z.extend(sent.schema, { conversationId: z.string() })) };

// A real conversationId supplies the receiver and the task. An invented one is ignored.
const A_NEW_MESSAGE: ActionTarget<z.input<typeof messageAnswer>> = {
  supplies: [],
  answer: messageAnswer,
  locate({ ctx, userId, body }) {
    const thread =
      typeof body.conversationId === 'string' ? threadOf(body.conversationId, userId) : undefined;
    const receiverId = body.receiverId ?? thread?.otherId;
    return {
      ids: { receiverId, taskId: body.taskId ?? (receiverId === thread?.otherId ? thread?.taskId : null) },
      aggregate: { kind: 'message', id: String(body.messageId) },
      present: (seen) =>
        presentMessage(found(viewsOf(seen, 'messages')[0], CONVERSATION_NOT_FOUND), readerFor(ctx)),
    };
  },
};

export const messageRoutes = [
  memberRoute('GET /api/conversations/:id', 'Your conversations, by your own id', {
    query: PAGED,
    answer: z.array(conversationAnswer),
    async handle({ ctx, services: { reader }, userId, params, query }) {
      if (params.id !== userId) throw new ApiError(403, 'forbidden', phrase('chat.not-yours'));
      const own = { $or: [{ firstId: userId }, { secondId: userId }] };
      const ids = idsOf(await query.rows(ConversationEntity, own, { lastMessageAt: 'desc' }));
      const seen = await reader.see(userId, aggregatesOf('conversation', ids));
      return viewsOf(seen, 'conversations').map((view) => presentConversation(view, userId, readerFor(ctx)));
    },
  }),
  memberRoute('GET /api/messages/:id', 'A conversation’s messages', {
    query: PAGED,
    answer: z.array(messageAnswer),
    async handle(call) {
      const [{ reader }, conversationId] = [call.services, ownConversationId(call)];
      const ids = await call.query.page((window) =>
        findMessages(reader, call.userId, { conversationId }, window),
      );
      return viewsOf(await reader.see(call.userId, aggregatesOf('message', ids)), 'messages').map((view) =>
        presentMessage(view, readerFor(call.ctx)),
      );
    },
  }),
  ...mutationRoutes(THE_CONVERSATION, [
    ['POST /api/conversations/:id/read', 'Mark a conversation as read', 'conversation.read'],
  ]),
  ...mutationRoutes(A_NEW_MESSAGE, [
    [
      'POST /api/messages',
      'Send a message, to a receiverId or in a conversationId',
      'message.send',
      { makes: 'messageId', status: 201, body: newMessage },
    ],
  ]),
];
