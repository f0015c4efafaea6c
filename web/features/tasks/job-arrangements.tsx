import type { TaskRows } from '../../data/task-rows';

export const JobArrangements = (_props: { rows: TaskRows }) => null;
