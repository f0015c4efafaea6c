import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';

export const ALERT_DESCRIPTORS = {
  'notification.read': { label: msg('Read mark'), failed: msg('Failed to mark notifications as read') },
} satisfies Partial<Descriptors>;
