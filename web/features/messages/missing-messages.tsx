import { useState } from 'react';
import { useSession } from '../../session/session';
import { useLookup } from '../../queries/use-lookup';
import { Button } from '../../ui/button';

interface Gap {
  conversationId: string;
  before: number;
}

function Attempt({ onRetry, ...gap }: Gap & { onRetry: () => void }) {
  const { connection } = useSession();
  const state = useLookup({ kind: 'messages', ...gap });
  if (connection === 'offline')
    return 'Earlier messages are not on this device. They will load when you are back online.';
  if (state !== 'failed') return <span className="animate-pulse">Loading earlier messages...</span>;
  return (
    <>
      Failed to fetch messages
      <Button variant="ghost" size="sm" onClick={onRetry}>
        Try again
      </Button>
    </>
  );
}

/** Stands where the device lacks part of a thread, and fetches that part. */
export function MissingMessages(gap: Gap) {
  const [attempt, setAttempt] = useState(0);
  return (
    <p className="mx-auto mb-2 flex min-h-11 max-w-xs items-center gap-1 text-center text-sm text-muted">
      <Attempt key={attempt} {...gap} onRetry={() => setAttempt(attempt + 1)} />
    </p>
  );
}
