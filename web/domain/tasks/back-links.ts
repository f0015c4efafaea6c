const label = 'My Tasks & Bids';

export const MY_WORK = {
  tasks: { to: '/my-tasks-and-bids?tab=tasks', label },
  bids: { to: '/my-tasks-and-bids?tab=bids', label },
};
