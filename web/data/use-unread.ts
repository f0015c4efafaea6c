import { unreadCount } from '../../shared/messages/conversation';
import { useQuery } from './use-query';

export function useUnreadMessages(): number {
  const count = useQuery(async (replica) => {
    const conversations = await replica.rows('conversations').toArray();
    return conversations.reduce((sum, { view }) => sum + unreadCount(view, replica.owner.userId), 0);
  }, []);
  return count ?? 0;
}
