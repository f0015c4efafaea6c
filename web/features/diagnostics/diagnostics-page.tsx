import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { NotificationChecks } from './notification-checks';
import { OutboxChecks } from './outbox-checks';
import { StorageChecks } from './storage-checks';
import { SyncChecks } from './sync-checks';

export function DiagnosticsPage() {
  return (
    <Page
      title={t('Diagnostics')}
      subtitle={t('How the app is doing on this device.')}
      width="medium"
      back={{ to: '/profile?tab=settings', label: t('Profile & Settings') }}
    >
      <SyncChecks />
      <OutboxChecks />
      <StorageChecks />
      <NotificationChecks />
    </Page>
  );
}
