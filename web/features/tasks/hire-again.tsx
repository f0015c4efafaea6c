import type { TaskRows } from '../../data/task-rows';

export const HireAgain = (_props: { rows: TaskRows }) => null;
