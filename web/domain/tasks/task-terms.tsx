import type { Task } from '../../../shared/domain/tasks/task';
import { ChecklistTerms } from './checklist-terms';
import { paymentLines, TermLines } from './term-lines';

/** The terms that have no room on a card. */
export function TaskTerms({ task }: { task: Task }) {
  return (
    <div className="flex flex-col gap-4">
      <p dir="auto" className="whitespace-pre-wrap">
        {task.description}
      </p>
      <ChecklistTerms items={task.checklist} />
      <TermLines lines={{ Requirements: task.requirements, ...paymentLines(task) }} />
    </div>
  );
}
