import { Copy } from 'lucide-react';
import type { Task } from '../../../shared/domain/tasks/task';
import { CancelTaskButton, EditTaskButton } from '../../domain/tasks/task-buttons';
import { ButtonLink } from '../../ui/button';

export function CreatorActions({ task }: { task: Task }) {
  return (
    <div className="flex flex-wrap gap-2 border-t pt-4 max-sm:*:grow">
      <EditTaskButton task={task} />
      <ButtonLink variant="secondary" size="sm" icon={Copy} to={`/post-task?duplicate=${task.id}`}>
        Duplicate
      </ButtonLink>
      <CancelTaskButton task={task} />
    </div>
  );
}
