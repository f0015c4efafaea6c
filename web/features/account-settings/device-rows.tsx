import type { SignedInDevice } from '../../../shared/domain/accounts/answers';
import { momentLabel } from '../../domain/time/date-labels';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { AccountRow, useRemoval } from './account-row';

const nameOf = ({ browser, system }: SignedInDevice) =>
  [browser, system].filter(Boolean).join(' on ') || t('Unknown device');

function DeviceRow({ device }: { device: SignedInDevice }) {
  const now = useNow();
  const name = nameOf(device);
  const removal = useRemoval(`/api/account/devices/${device.id}`, `${name} signed out`);
  const dated = (label: string, at: string | null) =>
    at ? [`${label} ${momentLabel(Date.parse(at), now)}.`] : [];
  return (
    <AccountRow
      title={
        <>
          {name} {device.current && <Badge tone="success">{t('This device')}</Badge>}
        </>
      }
      text={[
        ...dated(t('Signed in'), device.signedInAt),
        ...dated(t('Last seen'), device.current ? null : device.lastSeenAt),
      ].join(' ')}
      error={removal.error}
    >
      {!device.current && (
        <Button variant="secondary" aria-label={`Sign out ${name}`} busy={removal.busy} onClick={removal.run}>
          {t('Sign out')}
        </Button>
      )}
    </AccountRow>
  );
}

export function DeviceRows({ devices }: { devices: SignedInDevice[] }) {
  const removal = useRemoval('/api/account/devices', t('Other devices signed out'));
  return (
    <>
      {devices.map((device) => (
        <DeviceRow key={device.id} device={device} />
      ))}
      {devices.length > 1 && (
        <AccountRow
          title={t('All other devices')}
          text={t('If one is not yours, change your password too.')}
          error={removal.error}
        >
          <Button variant="secondary" busy={removal.busy} onClick={removal.run}>
            {t('Sign out all others')}
          </Button>
        </AccountRow>
      )}
    </>
  );
}
