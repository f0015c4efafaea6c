import { Building2, ChartBarBig, Wallet } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/person';
import { msg } from '../../../shared/values/words/message';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import type { Destination } from './destinations';

const PROPERTIES: Destination = { to: '/properties', label: msg('Properties'), icon: Building2 };
const SPENDING: Destination = { to: '/spending', label: msg('Spending'), icon: ChartBarBig };
const EARNINGS: Destination = { to: '/earnings', label: msg('Earnings'), icon: Wallet, ownerOnly: true };

/** What a menu ends with. Spending and Earnings come with the first job in that role, and outlast a change of type. */
export function useTools(): Destination[] {
  const { me, userId } = useSession();
  const jobs = useQuery((replica) => replica.rows('agreements').toArray(), []);
  if (!me) return [];
  const hasBeen = (role: 'creator' | 'doer') => Boolean(jobs?.some(({ view }) => view[role].id === userId));
  return [
    mayPost(me) && PROPERTIES,
    (me.completedTasks > 0 || hasBeen('creator')) && SPENDING,
    (me.completedJobs > 0 || hasBeen('doer')) && EARNINGS,
  ].filter((tool) => tool !== false);
}
