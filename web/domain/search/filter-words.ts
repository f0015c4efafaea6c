import type { PeopleQuery } from '../../../shared/domain/search/people';
import type { BrowseQuery, BUDGET_BUCKETS } from '../../../shared/domain/search/tasks';
import { msg, type Message } from '../../../shared/values/words/message';

export const BUDGET_NAMES: Record<keyof typeof BUDGET_BUCKETS, Message> = {
  'under-50': msg('Under $50'),
  '50-200': msg('$50 to under $200'),
  '200-500': msg('$200 to $500'),
  'over-500': msg('Above $500'),
};

export const TASK_SORT_NAMES: Record<BrowseQuery['sort'], Message> = {
  newest: msg('tasks::Newest first'),
  nearest: msg('tasks::Nearest first'),
  'budget-high': msg('Highest budget'),
  'budget-low': msg('Lowest budget'),
  'most-bids': msg('Most bids'),
};

export const PEOPLE_SORT_NAMES: Record<PeopleQuery['sort'], Message> = {
  rating: msg('people::Highest rated'),
  nearest: msg('people::Nearest first'),
  newest: msg('Newest members'),
};
