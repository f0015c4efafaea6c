import type { TaskRows } from '../../data/task-rows';

export const ProofCard = (_props: { rows: TaskRows }) => null;
