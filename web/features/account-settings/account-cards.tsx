import { CloudOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { AccountAnswer } from '../../../shared/domain/accounts/answers';
import { useFetched } from '../../queries/rest';
import { useMe, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { SkeletonList } from '../../ui/skeleton';
import { DeleteRow } from './delete-row';
import { DeviceRows } from './device-rows';
import { EmailRow } from './email-row';
import { ExportRow } from './export-row';
import { OidcRow } from './oidc-row';
import { PasswordRow } from './password-row';

function RowsCard({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}) {
  return (
    <Card className="sm:p-6">
      <Section title={title} description={description}>
        <ul aria-label={title}>{children}</ul>
      </Section>
    </Card>
  );
}

export function AccountCards() {
  const { email } = useMe();
  const offline = useSession().connection === 'offline';
  const { data, error, reload } = useFetched<AccountAnswer>('/api/account');
  // Losing the connection must not close a dialog that is being filled in.
  const [account, setAccount] = useState(data);
  if (data && data !== account) setAccount(data);

  return (
    <>
      {error && (
        <Notice
          tone="warning"
          icon={offline ? CloudOff : undefined}
          title="Your password, devices and data need a connection"
          actions={
            <Button variant="secondary" onClick={reload}>
              Try again
            </Button>
          }
        >
          {error}
        </Notice>
      )}
      {!account && !error && <SkeletonList count={1} label="Loading your account..." />}
      {account && (
        <>
          <RowsCard title="Account" description={`You log in as ${email}.`}>
            <EmailRow hasPassword={account.hasPassword} />
            <PasswordRow hasPassword={account.hasPassword} onChanged={reload} />
            <OidcRow account={account} onChanged={reload} />
          </RowsCard>
          <RowsCard
            title="Devices"
            description="Where you are logged in. A device that you sign out removes what it has downloaded as soon as it connects."
          >
            <DeviceRows devices={account.devices} onChanged={reload} />
          </RowsCard>
          <RowsCard title="Your data">
            <ExportRow />
            <DeleteRow hasPassword={account.hasPassword} />
          </RowsCard>
        </>
      )}
    </>
  );
}
