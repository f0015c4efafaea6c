import { CloudOff } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { AccountAnswer } from '../../../shared/domain/accounts/answers';
import { useFetched } from '../../queries/use-fetched';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { t } from '../../words/t';
import { DeleteRow } from './delete-row';
import { DeviceRows } from './device-rows';
import { EmailRow } from './email-row';
import { ExportRow } from './export-row';
import { OidcRow } from './oidc-row';
import { PasswordRow } from './password-row';
import { TokenRows } from './token-rows';

function RowsCard(section: ComponentProps<typeof Section>) {
  return (
    <Card className="sm:p-6">
      <Section {...section}>
        <ul aria-label={section.title}>{section.children}</ul>
      </Section>
    </Card>
  );
}

export function AccountCards() {
  const { email } = useMe();
  const offline = useSession().connection === 'offline';
  // The last answer outlasts the connection, whose loss must not close a dialog that is being filled in.
  const { data: account, error, reload } = useFetched<AccountAnswer>('/api/account');

  return (
    <>
      {error && (
        <Notice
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
      {!account && !error && <SkeletonList count={1} label={t('Loading your account...')} />}
      {account && (
        <>
          <RowsCard title={t('Account')} description={t('You log in as {email}.', { email })}>
            <EmailRow hasPassword={account.hasPassword} />
            <PasswordRow hasPassword={account.hasPassword} />
            <OidcRow account={account} />
          </RowsCard>
          <RowsCard
            title={t('Devices')}
            description={t(
              'Where you are logged in. A device that you sign out removes what it has downloaded as soon as it connects.',
            )}
          >
            <DeviceRows devices={account.devices} />
          </RowsCard>
          <RowsCard title={t('Your data')}>
            <ExportRow />
            <TokenRows hasPassword={account.hasPassword} />
            <DeleteRow hasPassword={account.hasPassword} />
          </RowsCard>
        </>
      )}
    </>
  );
}
