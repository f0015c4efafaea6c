import { conversationIdFor } from '../../../shared/domain/chat/conversation';

export interface ThreadAddress {
  id: string;
  otherId: string;
  taskId: string | null;
}

export function addressIn(params: URLSearchParams, myId: string): ThreadAddress | null {
  const otherId = params.get('user') || params.get('userId');
  if (!otherId) return null;
  const taskId = params.get('task') || null;
  return { id: conversationIdFor(myId, otherId, taskId), otherId, taskId };
}
