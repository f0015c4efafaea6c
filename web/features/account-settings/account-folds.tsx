import { CloudOff } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import type { AccountAnswer } from '../../../shared/domain/accounts/answers';
import { useFetched } from '../../queries/use-fetched';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Fold, type FoldProps } from '../../ui/fold';
import { SkeletonRow } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { DeleteRow } from './delete-row';
import { DeviceRows } from './device-rows';
import { EmailRow } from './email-row';
import { ExportRow } from './export-row';
import { OidcRow } from './oidc-row';
import { PasswordRow } from './password-row';
import { TokenRows } from './token-rows';

function RowsFold(fold: FoldProps) {
  return (
    <Fold {...fold}>
      <ul aria-label={fold.title}>{fold.children}</ul>
    </Fold>
  );
}

export function AccountFolds() {
  const { email, pendingEmail } = useMe();
  const [params] = useSearchParams();
  const offline = useSession().connection === 'offline';
  // The last answer outlasts the connection, whose loss must not close a dialog that is being filled in.
  const { data: account, error, reload } = useFetched<AccountAnswer>('/api/account');

  return (
    <>
      {error && (
        <Notice
          className="m-4"
          tone="warning"
          icon={offline ? CloudOff : undefined}
          title={t('Your password, devices and data need a connection')}
          actions={
            <Button variant="secondary" onClick={reload}>
              {t('Try Again')}
            </Button>
          }
        >
          {error}
        </Notice>
      )}
      {!account && !error && (
        <div role="status" className="p-4">
          <span className="sr-only">{t('Loading your account...')}</span>
          <SkeletonRow />
        </div>
      )}
      {account && (
        <>
          <RowsFold
            id="login"
            title={t('Email and password')}
            value={email}
            opens={Boolean(pendingEmail) || params.has('oidc') || params.has('token')}
            description={t('You log in as {email}.', { email })}
          >
            <EmailRow hasPassword={account.hasPassword} />
            <PasswordRow hasPassword={account.hasPassword} />
            <OidcRow account={account} />
          </RowsFold>
          <RowsFold
            title={t('Devices')}
            value={t('{count, plural, one {# device} other {# devices}}', { count: account.devices.length })}
            description={t(
              'Where you are logged in. A device that you sign out removes what it has downloaded as soon as it connects.',
            )}
          >
            <DeviceRows devices={account.devices} />
          </RowsFold>
          <RowsFold title={t('Your data')} value={t('Export, API tokens and deletion')}>
            <ExportRow />
            <TokenRows hasPassword={account.hasPassword} />
            <DeleteRow hasPassword={account.hasPassword} />
          </RowsFold>
        </>
      )}
    </>
  );
}
