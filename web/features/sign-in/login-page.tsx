import { Navigate, useMatch, useNavigate } from 'react-router-dom';
import { useOptionalSession } from '../../session/session';
import { useAccount } from '../../session/account';
import { useForm } from '../../forms/use-form';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { CredentialsForm, NO_CREDENTIALS } from './credentials-form';
import { OidcSignIn } from './oidc-sign-in';
import { useLinkAndReturn, useReturnPath } from './return-path';
import { SampleAccounts } from './sample-accounts';
import type { Mode } from './submit-credentials';
import { TurnedAwayNotice } from './turned-away-notice';

const TABS = [
  { value: 'login', label: 'Log In' },
  { value: 'signup', label: 'Sign Up' },
] as const;

const HEADINGS = {
  login: { title: 'Welcome back', subtitle: 'Log in to see your tasks, bids and messages.' },
  signup: { title: 'Create your account', subtitle: 'Free to join, post and bid. No credit card required.' },
};

export function LoginPage() {
  const { identity, signingOut } = useAccount();
  const email = useOptionalSession()?.me?.email ?? '';
  const mode: Mode = useMatch('/signup') ? 'signup' : 'login';
  const form = useForm({ ...NO_CREDENTIALS, email });
  const next = useReturnPath();
  const linkTo = useLinkAndReturn();
  const navigate = useNavigate();
  if (identity && !identity.expired) return <Navigate to={next} replace />;

  function switchTo(other: Mode) {
    form.reset(form.values);
    void navigate(linkTo(`/${other}`), { replace: true });
  }

  return (
    <Page width="narrow" {...HEADINGS[mode]}>
      {identity && (
        <Notice tone="warning" title="Your login has expired">
          Unsent work is kept, and will be sent once you log in{email && ` as ${email}`}.
        </Notice>
      )}
      <TurnedAwayNotice />
      {mode === 'login' && <SampleAccounts />}
      <OidcSignIn next={next} />
      <Card className="sm:p-7">
        <Tabs label="Account" variant="segmented" tabs={TABS} value={mode} onChange={switchTo}>
          <CredentialsForm mode={mode} form={form} />
        </Tabs>
      </Card>
      {signingOut && (
        <Notice title="You are logged out on this device">
          The server will be told as soon as it can be reached.
        </Notice>
      )}
    </Page>
  );
}
