export const BROWSE_KINDS = {
  tasks: {
    path: '/browse',
    tab: 'Tasks',
    title: 'Browse Tasks',
    noun: 'task',
    noneYet: 'Nothing is open just now. New tasks appear here as they are posted.',
    cardHeight: 250,
    grid: false,
  },
  doers: {
    path: '/browse-doers',
    tab: 'Doers',
    title: 'Browse Doers',
    noun: 'task doer',
    noneYet: 'Doers appear here as they join.',
    cardHeight: 280,
    grid: true,
  },
  creators: {
    path: '/browse-creators',
    tab: 'Creators',
    title: 'Browse Task Creators',
    noun: 'task creator',
    noneYet: 'Creators appear here as they join.',
    cardHeight: 290,
    grid: true,
  },
};

export type BrowseKind = keyof typeof BROWSE_KINDS;
