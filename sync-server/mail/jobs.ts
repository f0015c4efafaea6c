import type { TaskList } from 'graphile-worker';
import type { Services } from '../services';

export const mailJobs = (_services: Services): TaskList => ({});
