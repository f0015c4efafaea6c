import { CloudOff, LockKeyhole } from 'lucide-react';
import { useLinkAndReturn } from '../features/sign-in/return-path';
import { useAccount } from '../session/account';
import { useOptionalSession } from '../session/session';
import { Button, ButtonLink } from '../ui/button';
import { MessagePage } from '../ui/empty-state';
import { PageSkeleton } from '../ui/loading/skeleton';
import { t } from '../words/t';
import { Redirect } from '../ui/browser/redirect';

/** What stands in for a page while the user is signed out, or their profile is missing or not set up. */
export function TurnedBack() {
  const { checking, identity, former } = useAccount();
  const session = useOptionalSession();
  const linkTo = useLinkAndReturn();
  if (session?.me) return <Redirect to={linkTo('/profile-setup')} />;
  if (!session && former?.some(({ turnedAway }) => turnedAway)) return <Redirect to={linkTo('/login')} />;
  if (!session) return checking ? <PageSkeleton /> : <SignInPrompt />;
  if (!session.meta || session.meta.syncedAt !== null) return <PageSkeleton />;
  if (identity?.expired) return <SignInPrompt />;
  if (session.connection !== 'offline') return <PageSkeleton />;
  return (
    <MessagePage
      icon={CloudOff}
      title={t('Waiting for a connection')}
      text={t('This device has not downloaded your account yet. It will as soon as it can reach the server.')}
      action={<Button onClick={session.retry}>{t('Try Now')}</Button>}
    />
  );
}

function SignInPrompt() {
  const linkTo = useLinkAndReturn();
  return (
    <MessagePage
      icon={LockKeyhole}
      title={t('Please log in to continue')}
      text={t('You will come straight back to this page. Joining is free, with no credit card required.')}
      action={
        <>
          <ButtonLink to={linkTo('/login')}>{t('Log In')}</ButtonLink>
          <ButtonLink to={linkTo('/signup')} variant="secondary">
            {t('Sign Up FREE')}
          </ButtonLink>
        </>
      }
    />
  );
}
