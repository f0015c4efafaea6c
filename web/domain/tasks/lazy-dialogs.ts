import { lazyNamed } from '../../ui/lazy-named';

export const EditTaskDialog = lazyNamed(() => import('./edit-task-dialog'), 'EditTaskDialog');
