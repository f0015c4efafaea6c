import { lazyNamed } from '../../ui/loading/lazy-named';

export const EditTaskDialog = lazyNamed(() => import('./edit-task-dialog'), 'EditTaskDialog');
