import { t } from '../../words/t';

export const myWorkLink = (tab: 'tasks' | 'bids') => ({
  to: `/my-tasks-and-bids?tab=${tab}`,
  label: tab === 'tasks' ? t('My Tasks') : t('My Bids'),
});
