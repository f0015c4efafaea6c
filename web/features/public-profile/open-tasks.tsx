import { useState } from 'react';
import { hasBlocked } from '../../../shared/domain/people/person';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { PricedTitle } from '../../domain/money/priced-title';
import { LISTED_TASKS } from '../../domain/tasks/open-tasks';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { newestFirst, views } from '../../queries/rows';
import { useMirror } from '../../queries/use-mirror';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { Section } from '../../ui/section';

const FIRST = 5;
const STEP = 20;

export function OpenTasks({ creatorId }: { creatorId: string }) {
  const whole = useSession().meta?.plan?.whole;
  const [limit, setLimit] = useState(FIRST);
  const listed = useMirror(LISTED_TASKS) ?? [];
  const tasks = views(newestFirst(listed.filter(({ view }) => view.creatorId === creatorId)));
  const blocked = hasBlocked(useMe(), creatorId);
  if (blocked || !tasks.length) return null;

  return (
    <Section title="Open tasks" description={!whole && 'In the areas that this device holds'}>
      <ul className="flex flex-col gap-3">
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
      {tasks.length > limit && (
        <Button variant="secondary" className="self-center" onClick={() => setLimit(limit + STEP)}>
          Show more tasks
        </Button>
      )}
    </Section>
  );
}
