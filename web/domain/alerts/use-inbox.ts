import { READ_MARKS } from '../../../shared/domain/alerts/mutations';
import type { Notification } from '../../../shared/domain/alerts/notification';
import { useQuery } from '../../queries/use-query';
import { unreadNotifications } from '../../replica/inbox';
import { useAct } from '../../mutations/use-send';

export const useUnreadNotifications = () => useQuery((replica) => unreadNotifications(replica).count(), []);

export function useMarkRead(): (notifications: Notification[]) => Promise<void> {
  const act = useAct();
  return async (notifications) => {
    const seen = notifications.filter(({ read }) => !read).map(({ id, revision }) => ({ id, revision }));
    while (seen.length) await act({ name: 'notification.read', input: { seen: seen.splice(0, READ_MARKS) } });
  };
}
