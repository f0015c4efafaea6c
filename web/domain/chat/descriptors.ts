import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';
import { t } from '../../words/t';
import { threadPath } from './thread-path';

export const CHAT_DESCRIPTORS = {
  'message.send': {
    label: msg('noun::Message'),
    failed: msg('Failed to send message'),
    typed: ({ content, fileIds }) => ({ [t('noun::Message')]: content, [t('Files')]: fileIds?.length }),
    form: { path: ({ n, input }) => threadPath(input.receiverId, input.taskId, n) },
  },
  'conversation.read': { label: msg('Read mark'), failed: msg('Failed to mark messages as read') },
} satisfies Partial<Descriptors>;
