import type { Descriptors } from '../../mutations/descriptor';
import { threadPath } from './thread-path';

export const CHAT_DESCRIPTORS = {
  'message.send': {
    label: 'Message',
    failed: 'Failed to send message',
    typed: ({ content, fileIds }) => ({ Message: content, Files: fileIds?.length }),
    form: { path: ({ n, input }) => threadPath(input.receiverId, input.taskId, n) },
  },
  'conversation.read': { label: 'Read mark', failed: 'Failed to mark messages as read' },
} satisfies Partial<Descriptors>;
