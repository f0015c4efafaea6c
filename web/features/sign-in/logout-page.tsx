import { LogOut } from 'lucide-react';
import { useState } from 'react';
import { msg, type Message } from '../../../shared/values/words/message';
import { useOtherReplicas, useUnsentIn } from '../../domain/teams/use-accounts';
import { useUnsentWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';
import { signOut } from '../../sync/signing';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { Redirect } from '../../ui/browser/redirect';

/** It always takes a tap, since any site can link here. */
export function LogoutPage() {
  const { identity, checking } = useAccount();
  if (identity) return <ConfirmLogout />;
  return checking ? null : <Redirect to="/login" />;
}

const listed = (count: number, loss: Message) => (count ? [t(loss, { count })] : []);

function ConfirmLogout() {
  const { device } = useAccount();
  const { me } = useSession();
  const work = useUnsentWork();
  const drafts = useQuery((replica) => replica.drafts.count(), []);
  const setAside = useQuery((replica) => replica.setAside.count(), []);
  const elsewhere = useUnsentIn(useOtherReplicas());
  const [failed, setFailed] = useState(false);
  if (!work || !elsewhere || drafts === undefined || setAside === undefined) return null;

  const losses = [
    ...listed(work.waiting.length, msg('{count, plural, one {# item} other {# items}} waiting to send')),
    ...listed(work.notSent.length, msg('{count, plural, one {# item} other {# items}} not sent')),
    ...listed(
      work.waitingUploads.length + work.refusedUploads.length,
      msg('{count, plural, one {# file} other {# files}} not uploaded'),
    ),
    ...listed(drafts, msg('{count, plural, one {# draft} other {# drafts}}')),
    ...listed(setAside, msg('{count, plural, one {# item} other {# items}} waiting for your review')),
    ...listed(
      elsewhere.items + elsewhere.drafts,
      msg('{count, plural, one {# unsent item} other {# unsent items}} in another account'),
    ),
  ];
  const losing = losses.length > 0;

  return (
    <Page
      width="narrow"
      title={t('Log out?')}
      subtitle={me?.email && t('You are logged in as {email}.', { email: me.email })}
    >
      <Card className="grid gap-5 sm:p-7">
        <p>
          {t(
            'Your tasks, bids and messages will be removed from this device, and it will get no more alerts. Whatever has been sent stays in your account.',
          )}
        </p>
        {losing && (
          <Notice tone="warning" title={t('Unsent work will be lost')}>
            <ul className="list-disc ps-5">
              {losses.map((loss) => (
                <li key={loss}>{loss}</li>
              ))}
            </ul>
          </Notice>
        )}
        {failed && (
          <Notice tone="danger">{t('This device could not log you out. Reload, then try again.')}</Notice>
        )}
        <div className="flex flex-wrap-reverse gap-2 *:grow">
          <ButtonLink to="/" replace variant="secondary">
            {t('Stay Logged In')}
          </ButtonLink>
          <Button
            icon={LogOut}
            variant={losing ? 'danger' : 'primary'}
            onClick={() => void signOut(device).catch(() => setFailed(true))}
          >
            {losing ? t('Discard and Log Out') : t('Log Out')}
          </Button>
        </div>
      </Card>
    </Page>
  );
}
