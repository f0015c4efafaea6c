import { useBrandName } from '../../session/account';
import { PasswordLinkPage } from './password-link-page';

export function InvitationPage() {
  return (
    <PasswordLinkPage
      purpose="invitation"
      title="Your invitation"
      greeting={(firstName) => `Welcome, ${firstName}`}
      subtitle={`You have been invited to ${useBrandName()}. Choose a password to open your account.`}
      action="Accept invitation"
    />
  );
}
