import { CloudCheck, CloudDownload, CloudOff, CloudUpload } from 'lucide-react';
import { useState } from 'react';
import { MINUTE, type Instant } from '../../../shared/values/time/time';
import { dayAndTime } from '../../domain/time/day-and-time';
import { useAccount } from '../../session/account';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

const toTheSecond = new Intl.DateTimeFormat('en-US', { timeStyle: 'medium' });

function lastSynced(syncedAt: Instant | null | undefined, now: Instant): string {
  if (!syncedAt) return t('This device has not synced yet.');
  return now - syncedAt < MINUTE ? t('Last synced just now.') : `Last synced ${dayAndTime.format(syncedAt)}.`;
}

const STATES = {
  expired: { tone: 'warning', icon: CloudOff, title: 'Paused until you log in again' },
  offline: { tone: 'warning', icon: CloudOff, title: 'The server cannot be reached' },
  connecting: { tone: 'info', icon: CloudUpload, title: 'Connecting' },
  slow: { tone: 'info', icon: CloudDownload, title: 'The connection is slow. Still catching up.' },
  sending: { tone: 'info', icon: CloudUpload, title: 'Sending your work' },
  sendingSlowly: {
    tone: 'info',
    icon: CloudUpload,
    title: 'The connection is slow. Still sending your work.',
  },
  online: { tone: 'success', icon: CloudCheck, title: 'Connected' },
} as const;

export function SyncState({ sending, slowly }: { sending: boolean; slowly: boolean }) {
  const { connection, meta, retry } = useSession();
  const expired = useAccount().identity?.expired;
  const now = useNow();
  // A try that changes nothing must still be seen to have happened.
  const [triedAt, setTriedAt] = useState<Instant>();
  const connected = slowly ? 'sendingSlowly' : sending ? 'sending' : 'online';
  const state = expired ? 'expired' : connection === 'online' ? connected : connection;

  function tryNow() {
    setTriedAt(Date.now());
    retry();
  }

  return (
    <div role="status">
      <Notice
        {...STATES[state]}
        actions={
          !expired && (
            <Button size="sm" variant="secondary" onClick={tryNow}>
              {t('Try now')}
            </Button>
          )
        }
      >
        <p>{lastSynced(meta?.syncedAt, now)}</p>
        {triedAt && <p>Tried at {toTheSecond.format(triedAt)}.</p>}
      </Notice>
    </div>
  );
}
