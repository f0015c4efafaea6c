import { Pencil } from 'lucide-react';
import { Suspense } from 'react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/use-dialog';
import { EditTaskDialog } from './lazy-dialogs';
import { useAccepting } from './use-accepting';

export function EditTaskButton({ task }: { task: Task }) {
  const { userId } = useSession();
  const accepting = useAccepting(task.id);
  const { shown, control, show } = useDialog();
  return (
    <>
      {can(task, 'edit', userId) && (
        <Button variant="secondary" size="sm" icon={Pencil} disabled={!!accepting} onClick={() => show()}>
          Edit Task
        </Button>
      )}
      <Suspense>{shown && <EditTaskDialog key={shown.key} {...control} task={task} />}</Suspense>
    </>
  );
}
