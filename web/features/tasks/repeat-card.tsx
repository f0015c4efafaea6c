import type { TaskRows } from '../../data/task-rows';

export const RepeatCard = (_props: { rows: TaskRows }) => null;
