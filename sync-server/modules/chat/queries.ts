import { findPage, type Found, type Reader, type Window } from '../../sync/reader';
import { ConversationEntity, MessageEntity } from './entities';

export function findConversations(reader: Reader, userId: string, window: Window): Promise<Found> {
  return findPage(window, (page) =>
    reader
      .em()
      .find(
        ConversationEntity,
        { $or: [{ firstId: userId }, { secondId: userId }] },
        { ...page, fields: ['id'], orderBy: { lastMessageAt: 'desc', id: 'asc' } },
      ),
  );
}

/** The latest messages before a position, oldest first. The window counts back from there. */
export async function findMessages(
  reader: Reader,
  userId: string,
  { conversationId, before }: { conversationId: string; before?: number },
  window: Window,
): Promise<Found> {
  const { ids, more } = await findPage(window, (page) =>
    reader.em().find(
      MessageEntity,
      {
        conversationId,
        $or: [{ senderId: userId }, { receiverId: userId }],
        ...(before === undefined ? {} : { position: { $lt: before } }),
      },
      { ...page, fields: ['id'], orderBy: { position: 'desc' } },
    ),
  );
  return { ids: ids.reverse(), more };
}
