import type { ComponentType } from 'react';
import type { Queues } from '../../../shared/domain/admin/answers';
import { msg, type Message } from '../../../shared/values/words/message';
import { AddDoerTab } from './add-doer-tab';
import { DeliveriesTab } from './deliveries-tab';
import { DisputesTab } from './disputes-tab';
import { FeesTab } from './fees/fees-tab';
import { HomeTab } from './home/home-tab';
import { LicensesTab } from './licenses/licenses-tab';
import { PaymentsTab } from './payments/payments-tab';
import { ReportsTab } from './reports-tab';
import { SettingsTab } from './settings/settings-tab';
import { UsersTab } from './users-tab';
import { VerificationsTab } from './verifications-tab';

export interface AdminTab {
  /** As it appears in `?tab=`. */
  value: string;
  label: Message;
  Panel: ComponentType;
  /** The count to show beside the label. */
  queue?: keyof Queues;
  /** It is listed only if the server takes cards, or while something waits in it. */
  forCards?: true;
  /** Another value of `?tab=` that its panel shows. */
  includes?: string;
}

interface AdminGroup {
  label: Message;
  tabs: [AdminTab, ...AdminTab[]];
}

const alone = (tab: AdminTab): AdminGroup => ({ label: tab.label, tabs: [tab] });

export const ADMIN_GROUPS: [AdminGroup, ...AdminGroup[]] = [
  alone({ value: 'overview', label: msg('Overview'), Panel: HomeTab }),
  {
    label: msg('Users'),
    tabs: [
      { value: 'users', label: msg('All Users'), Panel: UsersTab },
      { value: 'add-doer', label: msg('Add Task Doer'), Panel: AddDoerTab },
    ],
  },
  {
    label: msg('Queues'),
    tabs: [
      {
        value: 'verifications',
        label: msg('Verifications'),
        Panel: VerificationsTab,
        queue: 'verifications',
      },
      { value: 'licenses', label: msg('Licenses'), Panel: LicensesTab, queue: 'licenses' },
      { value: 'reports', label: msg('Reports'), Panel: ReportsTab, queue: 'reports' },
      { value: 'disputes', label: msg('Disputes'), Panel: DisputesTab, queue: 'disputes' },
      { value: 'cards', label: msg('Payments'), Panel: PaymentsTab, queue: 'cardPayments', forCards: true },
      { value: 'deliveries', label: msg('Deliveries'), Panel: DeliveriesTab, queue: 'deliveries' },
    ],
  },
  alone({ value: 'fees', label: msg('Fees'), Panel: FeesTab }),
  alone({ value: 'settings', label: msg('Settings'), Panel: SettingsTab, includes: 'audit' }),
];
