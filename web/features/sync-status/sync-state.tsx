import { CloudCheck, CloudDownload, CloudOff, CloudUpload } from 'lucide-react';
import { useState } from 'react';
import { MINUTE, type Instant } from '../../../shared/values/time/time';
import { msg } from '../../../shared/values/words/message';
import { dayAndTime } from '../../domain/time/day-and-time';
import type { UnsentWork } from '../../mutations/use-work';
import { useAccount } from '../../session/account';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { perLocale } from '../../words/per-locale';
import { t } from '../../words/t';
import { activityOf } from './activity';

const toTheSecond = perLocale((locale) => new Intl.DateTimeFormat(locale, { timeStyle: 'medium' }));

function lastSynced(syncedAt: Instant | null | undefined, now: Instant): string {
  if (!syncedAt) return t('This device has not synced yet.');
  return now - syncedAt < MINUTE
    ? t('Last synced just now.')
    : t('Last synced {date}.', { date: dayAndTime(syncedAt) });
}

const STATES = {
  expired: { tone: 'warning', icon: CloudOff, title: msg('Paused until you log in again') },
  offline: { tone: 'warning', icon: CloudOff, title: msg('The server cannot be reached') },
  connecting: { tone: 'info', icon: CloudUpload, title: msg('Connecting') },
  slow: { tone: 'info', icon: CloudDownload, title: msg('The connection is slow. Still catching up.') },
  sending: { tone: 'info', icon: CloudUpload, title: msg('Sending your work') },
  sendingSlowly: {
    tone: 'info',
    icon: CloudUpload,
    title: msg('The connection is slow. Still sending your work.'),
  },
  noRoom: { tone: 'warning', icon: CloudUpload, title: msg('Your files are waiting for room on the server') },
  online: { tone: 'success', icon: CloudCheck, title: msg('Connected') },
} as const;

export function SyncState({ work }: { work: UnsentWork | undefined }) {
  const { connection, meta, retry } = useSession();
  const expired = useAccount().identity?.expired;
  const now = useNow();
  // A try that changes nothing must still be seen to have happened.
  const [triedAt, setTriedAt] = useState<Instant>();
  const state = expired ? 'expired' : connection === 'online' ? activityOf(work) : connection;

  function tryNow() {
    setTriedAt(Date.now());
    retry();
  }

  return (
    <div role="status">
      <Notice
        {...STATES[state]}
        title={t(STATES[state].title)}
        actions={
          !expired && (
            <Button size="sm" variant="secondary" onClick={tryNow}>
              {t('Try Now')}
            </Button>
          )
        }
      >
        <p>{lastSynced(meta?.syncedAt, now)}</p>
        {triedAt && <p>{t('Tried at {time}.', { time: toTheSecond().format(triedAt) })}</p>}
      </Notice>
    </div>
  );
}
