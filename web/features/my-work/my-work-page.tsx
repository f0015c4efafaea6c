import { Plus } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { mayPost } from '../../../shared/people/profile';
import { useMe } from '../../data/session';
import { useQuery } from '../../data/use-query';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { MyBids } from './my-bids';
import { MyTasks } from './my-tasks';

export function MyWorkPage() {
  const me = useMe();
  const [params, setParams] = useSearchParams();
  const counts = useQuery(
    async (replica) => ({
      tasks: await replica.rows('tasks').where('view.creatorId').equals(me.id).count(),
      bids: await replica.rows('bids').where('view.doerId').equals(me.id).count(),
    }),
    [me.id],
  );
  const tabs = [
    { value: 'tasks', label: 'My Tasks', count: counts?.tasks },
    { value: 'bids', label: 'My Bids', count: counts?.bids },
  ];
  const tab =
    tabs.find(({ value }) => value === params.get('tab'))?.value ?? (mayPost(me) ? 'tasks' : 'bids');

  return (
    <Page
      title="My Tasks & Bids"
      width="medium"
      actions={
        mayPost(me) && (
          <ButtonLink to="/post-task" icon={Plus} className="max-sm:w-11">
            <span className="max-sm:sr-only">Post New Task</span>
          </ButtonLink>
        )
      }
    >
      <Tabs
        label="Tasks or bids"
        tabs={tabs}
        value={tab}
        onChange={(next) => setParams({ tab: next }, { replace: true })}
      >
        {tab === 'tasks' ? <MyTasks /> : <MyBids />}
      </Tabs>
    </Page>
  );
}
