import { KeyRound } from 'lucide-react';
import { useMatch, useNavigate } from 'react-router-dom';
import { msg } from '../../../shared/values/words/message';
import { useOidc } from '../../domain/accounts/use-oidc';
import { useForm } from '../../forms/use-form';
import { useAccount } from '../../session/account';
import { useOptionalSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';
import { CredentialsForm, NO_CREDENTIALS } from './credentials-form';
import { useLinkAndReturn, useReturnPath } from './return-path';
import { SampleAccounts } from './sample-accounts';
import type { Mode } from './submit-credentials';
import { TurnedAwayNotice } from './turned-away-notice';
import { Redirect } from '../../ui/browser/redirect';

function OidcSignIn({ next }: { next: string }) {
  const { name, busy, error, begin } = useOidc({ next });
  if (!name) return null;
  return (
    <div className="grid grid-cols-1 gap-4">
      {error && !busy && <Notice tone="danger">{error}</Notice>}
      <Button variant="secondary" size="lg" block icon={KeyRound} busy={busy} onClick={begin}>
        {t('Continue with {provider}', { provider: name })}
      </Button>
      <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        {t('or use a password')}
      </p>
    </div>
  );
}

const TABS = [
  { value: 'login', label: msg('Log In') },
  { value: 'signup', label: msg('Sign Up') },
] as const;

const HEADINGS = {
  login: { title: msg('Welcome Back'), subtitle: msg('Log in to see your tasks, bids and messages.') },
  signup: {
    title: msg('Create Your Account'),
    subtitle: msg('Free to join, post and bid. No credit card required.'),
  },
};

/** Someone who pressed Place a Bid or Hire on a public page is told that it comes next. */
function whatFollows(next: string) {
  const { searchParams } = new URL(next, location.origin);
  if (searchParams.has('bid')) return msg('Your bid comes next. Joining and bidding are free.');
  return searchParams.has('invite')
    ? msg('Describing your task comes next. Joining and posting are free.')
    : null;
}

export function LoginPage() {
  const { identity, signingOut } = useAccount();
  const email = useOptionalSession()?.me?.email ?? '';
  const [params] = useAddress();
  const mode: Mode = useMatch('/signup') || params.get('tab') === 'signup' ? 'signup' : 'login';
  const form = useForm({ ...NO_CREDENTIALS, email });
  const next = useReturnPath();
  const linkTo = useLinkAndReturn();
  const navigate = useNavigate();
  if (identity && !identity.expired) return <Redirect to={next} />;

  function switchTo(other: Mode) {
    form.reset(form.values);
    void navigate(linkTo(`/${other}`), { replace: true });
  }

  return (
    <Page
      width="narrow"
      title={t(HEADINGS[mode].title)}
      subtitle={t(whatFollows(next) ?? HEADINGS[mode].subtitle)}
    >
      {identity && (
        <Notice tone="warning" title={t('Your login has expired')}>
          {email
            ? t('Unsent work is kept, and will be sent once you log in as {email}.', { email })
            : t('Unsent work is kept, and will be sent once you log in.')}
        </Notice>
      )}
      <TurnedAwayNotice />
      {mode === 'login' && <SampleAccounts />}
      <OidcSignIn next={next} />
      <Card className="sm:p-7">
        <Tabs
          label={t('Account')}
          variant="segmented"
          tabs={TABS.map(({ value, label }) => ({ value, label: t(label) }))}
          value={mode}
          onChange={switchTo}
        >
          <CredentialsForm mode={mode} form={form} />
        </Tabs>
      </Card>
      {signingOut && (
        <Notice title={t('You are logged out on this device')}>
          {t('The server will be told as soon as it can be reached.')}
        </Notice>
      )}
    </Page>
  );
}
