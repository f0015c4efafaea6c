import { useSearchParams } from 'react-router-dom';
import type { AccountAnswer } from '../../../shared/domain/accounts/answers';
import { useOidc } from '../../domain/accounts/use-oidc';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { AccountRow, useRemoval } from './account-row';

const reveal = (row: HTMLElement | null) => {
  row?.scrollIntoView({ block: 'center' });
};

export function OidcRow({ account }: { account: AccountAnswer }) {
  const { name, busy, error, begin } = useOidc({ connect: true });
  const removal = useRemoval('/api/account/identity', t('Disconnected'));
  // The provider sends the browser back to the top of a long page.
  const ref = useSearchParams()[0].has('oidc') ? reveal : undefined;
  if (!name) return null;
  const title = t('Log in with {provider}', { provider: name });
  return account.oidcConnected ? (
    <AccountRow ref={ref} title={title} text={t('Connected.')} error={removal.error}>
      <Button variant="secondary" busy={removal.busy} onClick={removal.run}>
        {t('Disconnect')}
      </Button>
    </AccountRow>
  ) : (
    <AccountRow ref={ref} title={title} text={t('Not connected.')} error={error}>
      <Button variant="secondary" busy={busy} onClick={begin}>
        {t('Connect')}
      </Button>
    </AccountRow>
  );
}
