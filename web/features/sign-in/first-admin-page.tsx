import { ShieldCheck } from 'lucide-react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import * as z from 'zod/mini';
import { msg } from '../../../shared/values/words/message';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useOptionalSession, useSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { SkeletonRow } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TextLink } from '../../ui/text-link';
import { fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { CredentialsForm, NO_CREDENTIALS } from './credentials-form';
import { UnopenedLink, useLink } from './opened-link';
import { useLinkAndReturn } from './return-path';
import { submitCredentials } from './submit-credentials';

const TITLE = msg('Become an Admin');

const usable = z.object({ expiresAt: z.string() });

export function FirstAdminPage() {
  const { identity, checking } = useAccount();
  const session = useOptionalSession();
  const link = useLink('first-admin', usable);
  if (!link.answer || checking) return <UnopenedLink title={t(TITLE)} link={link} />;
  return (
    <Page
      width="narrow"
      title={t(TITLE)}
      subtitle={t('Admins manage users, verification and reports. This link works once.')}
    >
      {session && !identity?.expired ? <Promote token={link.token} /> : <SignUp token={link.token} />}
    </Page>
  );
}

function Promote({ token }: { token: string }) {
  const { me } = useSession();
  const form = useForm({});
  const promote = () => request('POST', '/api/auth/first-admin', { token });
  if (!me) return <SkeletonRow />;
  if (me.isAdmin)
    return (
      <Notice
        tone="success"
        title={t('You are an admin')}
        actions={
          <ButtonLink to="/admin" replace>
            {t('Open the Admin Area')}
          </ButtonLink>
        }
      />
    );
  return (
    <Card className="grid grid-cols-1 gap-5 sm:p-7">
      <p>
        {rich('You are logged in as {name} ({email}).', {
          name: <strong dir="auto">{fullName(me)}</strong>,
          email: me.email,
        })}
      </p>
      <FormError form={form} />
      <Button size="lg" block icon={ShieldCheck} busy={form.busy} onClick={() => void form.submit(promote)}>
        {t('Make Me an Admin')}
      </Button>
    </Card>
  );
}

function SignUp({ token }: { token: string }) {
  const account = useAccount();
  const form = useForm({ ...NO_CREDENTIALS, email: useSearchParams()[0].get('email') ?? '' });
  const linkTo = useLinkAndReturn();
  const navigate = useNavigate();

  async function run() {
    const made = await form.submit((typed) => submitCredentials(account, 'first-admin', { ...typed, token }));
    // `as` skips the members' set-up screen, and keeps the operator out of Browse Doers.
    if (made) await navigate('/admin?as=creator', { replace: true });
  }

  return (
    <>
      <Card className="sm:p-7">
        <CredentialsForm
          isAdmin
          mode="signup"
          form={form}
          action={{ label: t('Create Admin Account'), run }}
        />
      </Card>
      <p className="text-center text-muted">
        {rich('Already have an account? <link>Log in first</link>', {
          link: (words) => <TextLink to={linkTo('/login')}>{words}</TextLink>,
        })}
      </p>
    </>
  );
}
