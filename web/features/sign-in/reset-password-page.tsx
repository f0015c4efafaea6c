import { PasswordLinkPage } from './password-link-page';

export function ResetPasswordPage() {
  return (
    <PasswordLinkPage
      purpose="reset-password"
      title="Reset your password"
      greeting={() => 'Choose a new password'}
      subtitle="You will be logged in here, and logged out on your other devices."
      action="Save new password"
      renewAt="/forgot-password"
    />
  );
}
