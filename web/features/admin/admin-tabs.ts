import type { ComponentType } from 'react';
import type { Queues } from '../../../shared/domain/admin/answers';
import { AddDoerTab } from './add-doer-tab';
import { AuditTab } from './audit-tab';
import { DeliveriesTab } from './deliveries-tab';
import { DisputesTab } from './disputes-tab';
import { FeesTab } from './fees-tab';
import { OverviewTab } from './overview-tab';
import { ReportsTab } from './reports-tab';
import { UsersTab } from './users-tab';
import { VerificationsTab } from './verifications-tab';

interface AdminTab {
  /** As it appears in `?tab=`. */
  value: string;
  label: string;
  Panel: ComponentType;
  /** The count to show beside the label. */
  queue?: keyof Queues;
}

export const ADMIN_TABS: [AdminTab, ...AdminTab[]] = [
  { value: 'users', label: 'All Users', Panel: UsersTab },
  { value: 'add-doer', label: 'Add Task Doer', Panel: AddDoerTab },
  { value: 'verifications', label: 'Verifications', Panel: VerificationsTab, queue: 'verifications' },
  { value: 'reports', label: 'Reports', Panel: ReportsTab, queue: 'reports' },
  { value: 'disputes', label: 'Disputes', Panel: DisputesTab, queue: 'disputes' },
  { value: 'deliveries', label: 'Deliveries', Panel: DeliveriesTab, queue: 'deliveries' },
  { value: 'overview', label: 'Overview', Panel: OverviewTab },
  { value: 'fees', label: 'Fees', Panel: FeesTab },
  { value: 'audit', label: 'Audit Log', Panel: AuditTab },
];
