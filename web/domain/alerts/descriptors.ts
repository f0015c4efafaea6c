import type { Descriptors } from '../../mutations/descriptor';

export const ALERT_DESCRIPTORS = {
  'notification.read': { label: 'Read mark', failed: 'Failed to mark notifications as read' },
} satisfies Partial<Descriptors>;
