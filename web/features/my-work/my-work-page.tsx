import { ListChecks } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/person';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { MyBids } from './my-bids';
import { MyTasks, NewTaskLink, SpendingLink } from './my-tasks';
import { useTable } from './use-table';

export function MyWorkPage() {
  const me = useMe();
  const table = useTable();
  const [params, setParams] = useAddress();
  const counts = useQuery(
    async (replica) => ({
      tasks: await replica.rows('tasks').where('own').equals(1).count(),
      bids: await replica.rows('bids').where('view.doerId').equals(me.id).count(),
    }),
    [me.id],
  );
  const notSent = useWork()?.notSent ?? [];
  const tabs = [
    { value: 'tasks', label: t('My Tasks'), count: counts?.tasks },
    { value: 'bids', label: t('My Bids'), count: counts?.bids },
  ];
  const onlyBids = counts?.tasks === 0 && counts.bids > 0;
  const tab =
    tabs.find(({ value }) => value === params.get('tab'))?.value ??
    (mayPost(me) && !onlyBids ? 'tasks' : 'bids');

  return (
    <Page
      title={t('My Tasks & Bids')}
      width={table ? 'wide' : 'medium'}
      actions={
        <>
          {table && <SpendingLink />}
          <NewTaskLink />
        </>
      }
    >
      <NotSentCards
        entries={notSent.filter(
          ({ name }) => name === 'task.post' || name === 'task.postBatch' || name === 'bid.place',
        )}
      />
      <Tabs label={t('Tasks or bids')} tabs={tabs} value={tab} onChange={(next) => setParams({ tab: next })}>
        {tab === 'tasks' ? <MyTasks closed="apart" table={table} /> : <MyBids />}
      </Tabs>
      <ButtonLink variant="ghost" size="sm" icon={ListChecks} className="self-center" to="/templates">
        {t('Report Templates')}
      </ButtonLink>
    </Page>
  );
}
