import type { TaskRows } from '../../data/task-rows';

export const StandingOrderCard = (_props: { rows: TaskRows }) => null;
