import type { AccountAnswer } from '../../../shared/people/account';
import { useOidc } from '../../parts/use-oidc';
import { Button } from '../../ui/button';
import { useRemoval } from './account-removal';
import { AccountRow } from './account-row';

export function OidcRow({ account, onChanged }: { account: AccountAnswer; onChanged: () => void }) {
  const { name, busy, error, begin } = useOidc({ connect: true });
  const removal = useRemoval('/api/account/identity', 'Disconnected', onChanged);
  if (!name) return null;
  const title = `Log in with ${name}`;
  return account.oidcConnected ? (
    <AccountRow title={title} text="Connected." error={removal.error}>
      <Button variant="secondary" busy={removal.busy} onClick={removal.run}>
        Disconnect
      </Button>
    </AccountRow>
  ) : (
    <AccountRow title={title} text="Not connected." error={error}>
      <Button variant="secondary" busy={busy} onClick={begin}>
        Connect
      </Button>
    </AccountRow>
  );
}
