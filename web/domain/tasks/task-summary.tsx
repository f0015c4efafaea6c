import type { Task } from '../../../shared/domain/tasks/task';
import { Disclosure } from '../../ui/disclosure';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { OutlineTerms } from '../outlines/outline-terms';
import { TaskMeta } from './task-meta';
import { TaskTerms } from './task-terms';

/** The task above a bid form. A card shows only part of the terms, and the bid agrees to all of them. */
export function TaskSummary({ task }: { task: Task }) {
  const count = task.requirements.length;
  return (
    <div className="border-b">
      <p dir="auto" className="font-semibold">
        {task.title}
      </p>
      <TaskMeta task={task} className="mt-1" />
      {task.outlineSummary && (
        <div className="mt-2">
          <OutlineTerms taskId={task.id} summary={task.outlineSummary} />
        </div>
      )}
      <Disclosure
        title={t('Budget {price}', { price: formatMoney(task.budget) })}
        summary={
          count ? t('{count, plural, one {# requirement} other {# requirements}}', { count }) : t('Details')
        }
        className="text-sm"
      >
        <TaskTerms task={{ ...task, outlineSummary: null }} />
      </Disclosure>
    </div>
  );
}
