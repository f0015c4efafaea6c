import { Page } from '../../ui/page';
import { MyTasks } from './my-tasks';
import { NewTaskLink } from './new-task-link';

export function MyTasksPage() {
  return (
    <Page title="My Tasks" width="medium" actions={<NewTaskLink />}>
      <MyTasks closed="with-completed" />
    </Page>
  );
}
