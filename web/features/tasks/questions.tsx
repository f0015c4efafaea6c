import type { TaskRows } from '../../data/task-rows';

export const Questions = (_props: { rows: TaskRows }) => null;
