import type { Tables } from '../../kernel/names';

export const isListed = (task: Tables['tasks']) => task.status === 'open' && !task.invitedDoerId;
