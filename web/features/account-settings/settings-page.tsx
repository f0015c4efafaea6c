import { MoreAlerts } from '../../domain/alert-settings/more-alerts';
import { NotSentCard } from '../../domain/not-sent/not-sent-card';
import { PaymentPreferences } from '../../domain/people/payment-preferences';
import { useProfileWork } from '../../domain/people/use-profile-work';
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
