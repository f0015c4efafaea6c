import { Archive, CircleCheckBig, ClipboardList, Hammer } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/person';
import type { TaskStatus } from '../../../shared/domain/tasks/task';
import { msg } from '../../../shared/values/words/message';
import { readTaskRows } from '../../domain/tasks/task-rows';
import { newestFirst } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { MyTaskCard } from './my-task-card';
import { PagedCards } from './paged-cards';
import { RepeatingTasks } from './repeating-tasks';
import { StatusTabs, type StatusGroup } from './status-tabs';
import { TasksDesk } from './table/tasks-desk';
import { useTable } from './use-table';
import { WorkActions } from './work-actions';

function NextStep() {
  return mayPost(useMe()) ? (
    <ButtonLink to="/post-task">{t('Post a Task')}</ButtonLink>
  ) : (
    <ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>
  );
}

const UNDER_WAY: StatusGroup<TaskStatus>[] = [
  {
    value: 'open',
    label: msg('tasks::Open'),
    statuses: ['open'],
    empty: {
      icon: ClipboardList,
      title: msg('No open tasks yet.'),
      text: msg('Tasks you post collect their bids here.'),
    },
  },
  {
    value: 'active',
    label: msg('tasks::Active'),
    statuses: ['assigned', 'active'],
    empty: {
      icon: Hammer,
      title: msg('No active tasks.'),
      text: msg('A task moves here when you accept a bid.'),
    },
  },
];

const COMPLETED: StatusGroup<TaskStatus> = {
  value: 'completed',
  label: msg('tasks::Completed'),
  statuses: ['completed'],
  empty: {
    icon: CircleCheckBig,
    title: msg('No completed tasks yet.'),
    text: msg('Finished work is kept here.'),
  },
};

const CLOSED: StatusGroup<TaskStatus> = {
  value: 'closed',
  label: msg('tasks::Closed'),
  statuses: ['cancelled', 'closed'],
  empty: { icon: Archive, title: msg('No canceled or closed tasks.') },
};

const GROUPS = {
  apart: [...UNDER_WAY, COMPLETED, CLOSED],
  'with-completed': [...UNDER_WAY, { ...COMPLETED, statuses: [...COMPLETED.statuses, ...CLOSED.statuses] }],
};

function TaskCards({ closed }: { closed: keyof typeof GROUPS }) {
  const tasks = useQuery(
    async (replica) => newestFirst(await replica.rows('tasks').where('own').equals(1).toArray()),
    [],
  );
  return (
    <StatusTabs
      label={t('Task status')}
      groups={GROUPS[closed]}
      rows={tasks}
      emptyAction={<NextStep />}
      list={(rows) => (
        <PagedCards
          label={t('My tasks')}
          ids={rows.map(({ id }) => id)}
          read={readTaskRows}
          card={(card) => <MyTaskCard rows={card} />}
        />
      )}
    />
  );
}

/** `closed` says where cancelled and closed tasks are listed. */
export function MyTasks({ closed, table }: { closed: keyof typeof GROUPS; table: boolean | undefined }) {
  if (table === undefined) return <SkeletonList />;
  return (
    <>
      <RepeatingTasks />
      {table ? (
        <TasksDesk groups={GROUPS[closed]} emptyAction={<NextStep />} />
      ) : (
        <TaskCards closed={closed} />
      )}
    </>
  );
}

export function MyTasksPage() {
  const table = useTable();
  return (
    <Page
      title={t('My Tasks')}
      width={table ? 'wide' : 'medium'}
      actions={<WorkActions posts bids={false} />}
    >
      <MyTasks closed="with-completed" table={table} />
    </Page>
  );
}
