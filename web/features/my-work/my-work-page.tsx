import { mayBid, mayPost } from '../../../shared/domain/people/person';
import { readInvitations } from '../../domain/attention/held';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { MyBids } from './my-bids';
import { MyTasks } from './my-tasks';
import { useTable } from './use-table';
import { WorkActions } from './work-actions';

async function readCounts(replica: Replica) {
  const [tasks, bids, invitations] = await Promise.all([
    replica.rows('tasks').where('own').equals(1).count(),
    replica.rows('bids').where('view.doerId').equals(replica.owner.userId).count(),
    readInvitations(replica),
  ]);
  return { tasks, bids, invited: invitations.length > 0 };
}

export function MyWorkPage() {
  const me = useMe();
  const table = useTable();
  const [params, setParams] = useAddress();
  const counts = useQuery(readCounts, []);
  const notSent = useWork()?.notSent ?? [];
  // A side that the user's type rules out is still there while it holds anything.
  const posts = mayPost(me) || Boolean(counts?.tasks);
  const bids = mayBid(me) || Boolean(counts?.bids) || Boolean(counts?.invited);
  const tasksTab = { value: 'tasks', label: t('My Tasks'), count: counts?.tasks };
  const bidsTab = { value: 'bids', label: t('My Bids'), count: counts?.bids };
  const tabs = [...(posts ? [tasksTab] : []), ...(bids ? [bidsTab] : [])];
  const both = posts && bids;
  if (!both && !counts) return <PageSkeleton />;

  const onlyBids = counts?.tasks === 0 && counts.bids > 0;
  const tab =
    tabs.find(({ value }) => value === params.get('tab')) ?? (mayPost(me) && !onlyBids ? tasksTab : bidsTab);
  const list = tab === tasksTab ? <MyTasks closed="apart" table={table} /> : <MyBids />;
  return (
    <Page
      title={both ? t('My Tasks & Bids') : tab.label}
      width={table ? 'wide' : 'medium'}
      actions={<WorkActions {...{ posts, bids }} />}
    >
      <NotSentCards
        entries={notSent.filter(
          ({ name }) => name === 'task.post' || name === 'task.postBatch' || name === 'bid.place',
        )}
      />
      {both ? (
        <Tabs
          label={t('Tasks or bids')}
          tabs={tabs}
          value={tab.value}
          onChange={(next) => setParams({ tab: next })}
        >
          {list}
        </Tabs>
      ) : (
        list
      )}
    </Page>
  );
}
