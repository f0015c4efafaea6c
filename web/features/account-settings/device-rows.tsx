import type { SignedInDevice } from '../../../shared/domain/accounts/answers';
import { momentLabel } from '../../domain/time/date-labels';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { AccountRow, useRemoval } from './account-row';

const nameOf = ({ browser, system }: SignedInDevice) =>
  browser && system
    ? t('{browser} on {system}', { browser, system })
    : browser || system || t('Unknown device');

function DeviceRow({ device }: { device: SignedInDevice }) {
  const now = useNow();
  const name = nameOf(device);
  const removal = useRemoval(`/api/account/devices/${device.id}`, t('{device} signed out', { device: name }));
  const { signedInAt, lastSeenAt } = device;
  const moment = (at: string) => momentLabel(Date.parse(at), now);
  return (
    <AccountRow
      title={
        <>
          {name} {device.current && <Badge tone="success">{t('This device')}</Badge>}
        </>
      }
      text={[
        signedInAt && t('Signed in {date}.', { date: moment(signedInAt) }),
        !device.current && lastSeenAt && t('Last seen {date}.', { date: moment(lastSeenAt) }),
      ]
        .filter(Boolean)
        .join(' ')}
      error={removal.error}
    >
      {!device.current && (
        <Button
          variant="secondary"
          aria-label={t('Sign out {device}', { device: name })}
          busy={removal.busy}
          onClick={removal.run}
        >
          {t('Sign Out')}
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
            {t('Sign Out All Others')}
          </Button>
        </AccountRow>
      )}
    </>
  );
}
