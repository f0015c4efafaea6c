import { useState } from 'react';
import { hasBlocked } from '../../../shared/domain/people/person';
import { isListed } from '../../../shared/domain/tasks/listed';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { PricedTitle } from '../../domain/money/priced-title';
import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { newestFirst, views } from '../../queries/rows';
import { useMirror } from '../../queries/use-mirror';
import { usePagedLookup } from '../../queries/use-paged-lookup';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';

const FIRST = 5;
const STEP = 20;

export function OpenTasks({ creatorId }: { creatorId: string }) {
  const { meta, connection } = useSession();
  const [limit, setLimit] = useState(FIRST);
  const blocked = hasBlocked(useMe(), creatorId);
  const held = (useMirror(LISTED_TASKS) ?? []).filter(({ view }) => view.creatorId === creatorId);
  const partial = meta?.plan?.whole === false && !blocked;
  const rest = usePagedLookup(partial ? { kind: 'tasks', creatorId, sort: 'newest' } : null, 'tasks');
  const known = new Map([...held, ...rest.rows].map((row) => [row.id, row]));
  const tasks = views(newestFirst([...known.values()])).filter(isListed);
  const failed = rest.state === 'failed';
  if (blocked || (!tasks.length && !failed)) return null;

  function showMore() {
    setLimit(limit + STEP);
    if (limit + STEP >= rest.rows.length) rest.loadMore?.();
  }

  function leftOut() {
    if (!failed)
      return rest.more && !rest.loadMore && rest.state === 'done' && t('tasks::Older ones may be left out.');
    if (connection === 'offline')
      return tasks.length
        ? t('tasks::These are on this device. Any others need a connection.')
        : t('tasks::None are on this device. Any others need a connection.');
    return tasks.length
      ? t('tasks::These are on this device. Any others could not be loaded.')
      : t('tasks::None are on this device. Any others could not be loaded.');
  }

  return (
    <TitledSection title={t('Open tasks')} description={leftOut()}>
      <ul className="flex flex-col gap-3 empty:hidden">
        {tasks.slice(0, limit).map((task) => (
          <Card as="li" key={task.id}>
            <PricedTitle amount={task.budget} priceClassName="text-brand">
              <h3 dir="auto" className="text-base">
                <CardLink to={taskPath(task.id)}>{task.title}</CardLink>
              </h3>
            </PricedTitle>
            <TaskMeta task={task} className="mt-1" />
          </Card>
        ))}
      </ul>
      {(tasks.length > limit || rest.loadMore) && (
        <Button variant="secondary" className="self-center" onClick={showMore}>
          {t('Show More Tasks')}
        </Button>
      )}
      {failed && connection !== 'offline' && (
        <Button variant="secondary" className="self-center" onClick={rest.retry}>
          {t('Try Again')}
        </Button>
      )}
    </TitledSection>
  );
}
