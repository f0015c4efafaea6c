import { nanoid } from 'nanoid';
import { threadOf } from '../../../shared/domain/chat/conversation';
import { CONVERSATION_NOT_FOUND } from '../../../shared/domain/chat/mutations';
import { viewsOf } from '../../../shared/kernel/names';
import { ApiError } from '../../platform/http/api-error';
import { bodyOf, found, mutateAs, paged } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { fileIdsIn } from '../../api/file-fields';
import { presentConversation, presentMessage } from './present';
import { findConversations, findMessages } from './queries';

function ownConversationId(ctx: SignedInContext): string {
  const id = ctx.params.id ?? '';
  found(threadOf(id, ctx.state.userId), CONVERSATION_NOT_FOUND);
  return id;
}

export function messageRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');

  router.get('/conversations/:id', async (ctx) => {
    const { userId } = ctx.state;
    if (ctx.params.id !== userId)
      throw new ApiError(403, 'forbidden', 'You can only list your own conversations.');
    const ids = await paged(ctx, (window) => findConversations(reader, userId, window));
    const seen = await reader.see(userId, aggregatesOf('conversation', ids));
    ctx.body = viewsOf(seen, 'conversations').map((view) => presentConversation(view, userId));
  });

  router.post('/conversations/:id/read', async (ctx) => {
    const id = ownConversationId(ctx);
    const input = { ...bodyOf(ctx), conversationId: id };
    const seen = await mutateAs(writer, ctx, 'conversation.read', input, { kind: 'conversation', id });
    [ctx.body] = viewsOf(seen, 'conversations').map((view) => presentConversation(view, ctx.state.userId));
  });

  router.get('/messages/:id', async (ctx) => {
    const { userId } = ctx.state;
    const conversationId = ownConversationId(ctx);
    const ids = await paged(ctx, (window) => findMessages(reader, userId, { conversationId }, window));
    ctx.body = viewsOf(await reader.see(userId, aggregatesOf('message', ids)), 'messages').map(
      presentMessage,
    );
  });

  // A real conversationId supplies the receiver and the task. An invented one is ignored.
  router.post('/messages', async (ctx) => {
    const body = bodyOf(ctx);
    const thread =
      typeof body.conversationId === 'string' ? threadOf(body.conversationId, ctx.state.userId) : undefined;
    const receiverId = body.receiverId ?? thread?.otherId;
    const taskId = body.taskId ?? (receiverId === thread?.otherId ? thread?.taskId : null);
    const fileIds = fileIdsIn(body, 'attachmentURLs', 'imageURLs', 'imageUrls');
    const input = { content: body.content, fileIds, messageId: nanoid(), receiverId, taskId };
    const seen = await mutateAs(writer, ctx, 'message.send', input, { kind: 'message', id: input.messageId });
    ctx.status = 201;
    [ctx.body] = viewsOf(seen, 'messages').map(presentMessage);
  });

  return router;
}
