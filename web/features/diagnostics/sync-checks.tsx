import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { configAnswer } from '../../../shared/protocol/installation';
import { MINUTE } from '../../../shared/values/time/time';
import { msg } from '../../../shared/values/words/message';
import { momentLabel } from '../../domain/time/date-labels';
import { browserFetch, call } from '../../http/http';
import { messageOf } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { t } from '../../words/t';
import { CheckCard } from './check-card';

const CONNECTIONS = {
  online: msg('Connected'),
  connecting: msg('Connecting'),
  slow: msg('connection::Slow'),
  offline: msg('Cannot be reached'),
};

function clockFinding(offset: number): string {
  const minutes = Math.round(Math.abs(offset) / MINUTE);
  if (!minutes) return t('Agrees with the server');
  return offset > 0
    ? t('clock::{minutes} min slow, corrected', { minutes })
    : t('clock::{minutes} min fast, corrected', { minutes });
}

export function SyncChecks() {
  const { connection, meta, retry } = useSession();
  const expired = useAccount().identity?.expired;
  const now = useNow();
  const [test, setTest] = useState<{ busy?: boolean; result?: string }>({});

  async function testConnection() {
    setTest({ busy: true });
    retry();
    const started = performance.now();
    const result = await call(browserFetch, '/api/config', configAnswer).then(
      () =>
        t('The server answered in {milliseconds} ms.', {
          milliseconds: Math.round(performance.now() - started),
        }),
      messageOf,
    );
    setTest({ result });
  }

  return (
    <CheckCard
      title={t('noun::Sync')}
      checks={[
        {
          label: t('Server'),
          finding: expired ? t('Log in again') : t(CONNECTIONS[connection]),
          good: connection === 'online' && !expired,
        },
        { label: t('Last synced'), finding: meta?.syncedAt ? momentLabel(meta.syncedAt, now) : t('Never') },
        {
          label: t('Kept here'),
          finding: meta?.plan?.whole ? t('Every area') : t('The newest tasks nearby'),
        },
        { label: t('Clock'), finding: clockFinding(meta?.clockOffset ?? 0) },
      ]}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button variant="secondary" icon={RefreshCw} busy={test.busy} onClick={() => void testConnection()}>
          {t('Test Connection')}
        </Button>
        <p role="status" className="text-sm text-muted">
          {test.result}
        </p>
      </div>
    </CheckCard>
  );
}
