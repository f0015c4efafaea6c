import { useState } from 'react';
import { useLookup } from '../../queries/use-lookup';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { t } from '../../words/t';

/** Stands where the device lacks part of a thread, and fetches that part. */
export function MissingMessages(gap: { conversationId: string; before: number }) {
  const { connection } = useSession();
  const [attempt, setAttempt] = useState(0);
  const state = useLookup({ kind: 'messages', ...gap }, attempt);
  return (
    <p className="mx-auto mb-2 flex min-h-11 max-w-xs items-center gap-1 text-center text-sm text-muted">
      {connection === 'offline' ? (
        t('Earlier messages are not on this device. They will load when you are back online.')
      ) : state === 'failed' ? (
        <>
          {t('Failed to fetch messages')}
          <Button variant="ghost" size="sm" onClick={() => setAttempt(attempt + 1)}>
            {t('Try Again')}
          </Button>
        </>
      ) : (
        <span className="animate-pulse">{t('Loading earlier messages...')}</span>
      )}
    </p>
  );
}
