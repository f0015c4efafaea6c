import { MoreAlerts } from '../../domain/alert-settings/more-alerts';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { PaymentPreferences } from '../../domain/people/payment-preferences';
import { useProfileWork } from '../../domain/people/use-profile-work';
import { Page } from '../../ui/page';
import { AccountCards } from './account-cards';
import { ConfirmNewEmail } from './confirm-new-email';
import { PictureCard } from './picture-card';

export function SettingsPage() {
  return (
    <Page title="Settings" width="medium" back={{ to: '/profile?tab=settings', label: 'Profile & Settings' }}>
      <NotSentCards entries={useProfileWork()?.notSent} />
      <PictureCard />
      <PaymentPreferences />
      <MoreAlerts />
      <AccountCards />
      <ConfirmNewEmail />
    </Page>
  );
}
