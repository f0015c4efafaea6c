import type { Found, Reader, Window } from '../../sync/reader';
import { MessageEntity } from './entities';

/** The latest messages before a position, oldest first. The window counts back from there. */
export async function findMessages(
  reader: Reader,
  userId: string,
  { conversationId, before }: { conversationId: string; before?: number },
  window: Window,
): Promise<Found> {
  const { ids, more } = await reader.findIds(
    MessageEntity,
    {
      conversationId,
      $or: [{ senderId: userId }, { receiverId: userId }],
      ...(before === undefined ? {} : { position: { $lt: before } }),
    },
    window,
    { position: 'desc' },
  );
  return { ids: ids.reverse(), more };
}
