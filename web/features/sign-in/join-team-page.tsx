import { useState } from 'react';
import * as z from 'zod/mini';
import type { OwnerAnswer } from '../../../shared/domain/teams/answers';
import { useSwitch } from '../../domain/teams/use-accounts';
import { browserFetch } from '../../http/http';
import { messageOf, rest } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { refreshAccount } from '../../sync/account';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { UnopenedLink, useLink } from './opened-link';
import { useLinkAndReturn } from './return-path';

const inviter = z.object({ name: z.string() });

function JoinButton({ token }: { token: string }) {
  const { device } = useAccount();
  const switchTo = useSwitch();
  const [state, setState] = useState<{ busy?: true; error?: string; ownerId?: string }>({});

  async function join() {
    let { ownerId } = state;
    setState({ ownerId, busy: true });
    try {
      // The link works once, so a second try only finishes the first.
      ownerId ??= (await rest<OwnerAnswer>('POST', '/api/team/join', { token })).id;
      await refreshAccount(device, browserFetch);
      await switchTo(ownerId);
    } catch (error) {
      setState({ ownerId, error: messageOf(error) });
    }
  }

  return (
    <>
      {state.error && <Notice tone="danger">{state.error}</Notice>}
      <Button busy={state.busy} onClick={() => void join()}>
        {t('Join the Team')}
      </Button>
    </>
  );
}

export function JoinTeamPage() {
  const { identity } = useAccount();
  const linkTo = useLinkAndReturn();
  const link = useLink('join-team', inviter);
  if (!link.answer) return <UnopenedLink title={t('Join the team')} link={link} />;
  const { name } = link.answer;
  return (
    <Page width="narrow" title={t('Assist {name}', { name })}>
      <Card className="grid gap-5 sm:p-7">
        <p>
          {t(
            '{name} has invited you to post, hire, message and confirm for them, with your own login. Your name is shown on what you do. They see nothing of your own account.',
            { name },
          )}
        </p>
        {identity && !identity.expired ? (
          <JoinButton token={link.token} />
        ) : (
          <div className="flex flex-wrap gap-2 *:grow">
            <ButtonLink to={linkTo('/signup')}>{t('Sign Up FREE')}</ButtonLink>
            <ButtonLink to={linkTo('/login')} variant="secondary">
              {t('Log In')}
            </ButtonLink>
          </div>
        )}
      </Card>
    </Page>
  );
}
