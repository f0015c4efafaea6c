import type { DomainEvent } from '../../kernel/events';
import type { Observer } from '../../kernel/row-set';
import type { Instant } from '../../values/time/time';
import type { TaskEventType } from './history';
import { isListed } from './listed';

declare module '../../kernel/events' {
  interface Events {
    /** It has been opened to everyone, or edited while it is. */
    'task-listed': { taskId: string; at: Instant };
    'task-edited': { taskId: string };
    'task-unlisted': { taskId: string };
  }
}

const LISTINGS: TaskEventType[] = ['posted', 'edited', 'made-public', 'reopened', 'offer-opened'];

export const observeTasks: Observer = ({ changes: { tasks = [], taskEvents = [] }, before, rows }) => {
  const events: DomainEvent[] = [];
  for (const task of tasks) {
    const earlier = before.get('tasks', task.id);
    if (earlier && isListed(earlier) && !isListed(task))
      events.push({ type: 'task-unlisted', taskId: task.id });
  }
  for (const { id, type, taskId, createdAt } of taskEvents) {
    const task = rows.get('tasks', taskId);
    if (!task || before.get('taskEvents', id)) continue;
    if (type === 'edited') events.push({ type: 'task-edited', taskId });
    if (isListed(task) && LISTINGS.includes(type))
      events.push({ type: 'task-listed', taskId, at: createdAt });
  }
  return events;
};
