import type { ComponentType } from 'react';
import { mayBid, mayPost } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { msg, type Message } from '../../../shared/values/words/message';
import { AlertSettings } from '../../domain/alert-settings/alert-settings';
import { BackgroundCheck } from './background-check';
import { BlockedPeople } from './blocked-people';
import { PaymentsLink, SettingsLinks } from './page-links';
import { PortfolioFold } from './portfolio-fold';
import { PrivacyFold } from './privacy-fold';
import { ServiceProfile } from './service-profile';
import { ShowcaseFolds } from './showcase/showcase-folds';

interface ProfileTab {
  value: string;
  label: Message;
  shownTo: (me: Profile) => boolean;
  /** By name, so that a row that two tabs share keeps its state between them. */
  rows: Record<string, ComponentType>;
}

export const PROFILE_TABS: ProfileTab[] = [
  {
    value: 'creator',
    label: msg('Creator'),
    shownTo: mayPost,
    rows: { BackgroundCheck, PaymentsLink },
  },
  {
    value: 'doer',
    label: msg('Task Doer'),
    shownTo: mayBid,
    rows: { ServiceProfile, PortfolioFold, ShowcaseFolds, BackgroundCheck, PaymentsLink },
  },
  {
    value: 'settings',
    label: msg('tab::Settings'),
    shownTo: () => true,
    rows: { PrivacyFold, BlockedPeople, SettingsLinks },
  },
  {
    value: 'notifications',
    label: msg('tab::Notifications'),
    shownTo: () => true,
    rows: { AlertSettings },
  },
];
