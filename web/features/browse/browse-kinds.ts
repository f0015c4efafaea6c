import { BROWSE_TABS } from '../../domain/search/browse-nav';

export const BROWSE_KINDS = {
  tasks: {
    ...BROWSE_TABS.tasks,
    title: 'Browse Tasks',
    noun: 'task',
    noneYet: 'Nothing is open just now. New tasks appear here as they are posted.',
    cardHeight: 250,
    grid: false,
  },
  doers: {
    ...BROWSE_TABS.doers,
    title: 'Browse Doers',
    noun: 'task doer',
    noneYet: 'Doers appear here as they join.',
    cardHeight: 280,
    grid: true,
  },
  creators: {
    ...BROWSE_TABS.creators,
    title: 'Browse Task Creators',
    noun: 'task creator',
    noneYet: 'Creators appear here as they join.',
    cardHeight: 290,
    grid: true,
  },
};

export type BrowseKind = keyof typeof BROWSE_KINDS;
