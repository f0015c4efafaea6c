import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { configAnswer } from '../../../shared/protocol/installation';
import { MINUTE } from '../../../shared/values/time/time';
import { momentLabel } from '../../domain/time/date-labels';
import { browserFetch, call } from '../../http/http';
import { messageOf } from '../../queries/rest';
import { useAccount } from '../../session/account';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { CheckCard } from './check-card';

const CONNECTIONS = {
  online: 'Connected',
  connecting: 'Connecting',
  slow: 'Slow',
  offline: 'Cannot be reached',
};

function clockFinding(offset: number): string {
  const minutes = Math.round(Math.abs(offset) / MINUTE);
  return minutes ? `${minutes} min ${offset > 0 ? 'slow' : 'fast'}, corrected` : 'Agrees with the server';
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
      () => `The server answered in ${Math.round(performance.now() - started)} ms.`,
      messageOf,
    );
    setTest({ result });
  }

  return (
    <CheckCard
      title="Sync"
      checks={[
        {
          label: 'Server',
          finding: expired ? 'Log in again' : CONNECTIONS[connection],
          good: connection === 'online' && !expired,
        },
        { label: 'Last synced', finding: meta?.syncedAt ? momentLabel(meta.syncedAt, now) : 'Never' },
        { label: 'Kept here', finding: meta?.plan?.whole ? 'Every area' : 'The newest tasks nearby' },
        { label: 'Clock', finding: clockFinding(meta?.clockOffset ?? 0) },
      ]}
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button variant="secondary" icon={RefreshCw} busy={test.busy} onClick={() => void testConnection()}>
          Test Connection
        </Button>
        <p role="status" className="text-sm text-muted">
          {test.result}
        </p>
      </div>
    </CheckCard>
  );
}
