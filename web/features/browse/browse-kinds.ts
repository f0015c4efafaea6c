import { msg } from '../../../shared/values/words/message';
import { BROWSE_TABS } from '../../domain/search/browse-frame';

export const BROWSE_KINDS = {
  tasks: {
    ...BROWSE_TABS.tasks,
    title: msg('Browse Tasks'),
    loading: msg('Loading tasks...'),
    found: msg('{count, plural, one {# task} other {# tasks}}'),
    foundSoFar: msg('{count, number}+ tasks'),
    cardHeight: 185,
    grid: false,
  },
  doers: {
    ...BROWSE_TABS.doers,
    title: msg('Browse Doers'),
    loading: msg('Loading task doers...'),
    found: msg('{count, plural, one {# task doer} other {# task doers}}'),
    foundSoFar: msg('{count, number}+ task doers'),
    cardHeight: 240,
    grid: false,
  },
  creators: {
    ...BROWSE_TABS.creators,
    title: msg('Browse Task Creators'),
    loading: msg('Loading task creators...'),
    found: msg('{count, plural, one {# task creator} other {# task creators}}'),
    foundSoFar: msg('{count, number}+ task creators'),
    cardHeight: 200,
    grid: true,
  },
};

export type BrowseKind = keyof typeof BROWSE_KINDS;
