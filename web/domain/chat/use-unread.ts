import { otherMemberId, unreadCount } from '../../../shared/domain/chat/conversation';
import { hasBlocked } from '../../../shared/domain/people/person';
import { useQuery } from '../../queries/use-query';

export function useUnreadMessages(): number {
  const count = useQuery(async (replica) => {
    const conversations = await replica.rows('conversations').toArray();
    const { userId } = replica.owner;
    const me = (await replica.rows('profiles').get(userId))?.view;
    return conversations
      .filter(({ view }) => !me || !hasBlocked(me, otherMemberId(view, userId)))
      .reduce((sum, { view }) => sum + unreadCount(view, userId), 0);
  }, []);
  return count ?? 0;
}
