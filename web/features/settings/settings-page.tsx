import { MoreAlerts } from '../../parts/more-alerts';
import { NotSentCard } from '../../parts/not-sent-card';
import { PaymentPreferences } from '../../parts/payment-preferences';
import { useProfileWork } from '../../parts/use-profile-work';
import { Page } from '../../ui/page';
import { AccountCards } from './account-cards';
import { ConfirmNewEmail } from './confirm-new-email';
import { PictureCard } from './picture-card';

export function SettingsPage() {
  const refused = useProfileWork()?.notSent ?? [];
  return (
    <Page title="Settings" width="medium" back={{ to: '/profile?tab=settings', label: 'Profile & Settings' }}>
      {refused.map((entry) => (
        <NotSentCard key={entry.n} entry={entry} />
      ))}
      <PictureCard />
      <PaymentPreferences />
      <MoreAlerts />
      <AccountCards />
      <ConfirmNewEmail />
    </Page>
  );
}
