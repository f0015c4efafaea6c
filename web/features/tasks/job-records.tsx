import type { TaskRows } from '../../data/task-rows';

export const JobRecords = (_props: { rows: TaskRows }) => null;
