import { memo, useEffect } from 'react';
import { useAttention } from '../../domain/attention/use-attention';
import { useAccountLanguage } from '../../domain/language/use-account-language';
import { useTimeZone } from '../../domain/people/use-time-zone';
import { usePushRenewal } from '../../domain/web-push/use-push';
import { useWorkerWords } from '../../domain/web-push/use-worker-words';
import { useRecheck } from '../../queries/use-recheck';
import { useSession } from '../../session/session';
import { loadAllParts } from '../../ui/loading/lazy-named';
import { useNextPageLoaded } from './next-page';
import { useBadges } from './use-badges';
import { useNoteOfQuiet } from './use-note-of-quiet';

/** What goes on unseen while a user is signed in. None of it need run again when the page changes. */
export const Upkeep = memo(function Upkeep() {
  const { connection } = useSession();
  const attention = useAttention();
  useBadges(attention?.count ?? 0);
  useNoteOfQuiet(attention?.any);
  useNextPageLoaded();
  useRecheck();
  usePushRenewal();
  useWorkerWords();
  useTimeZone();
  useAccountLanguage();
  useEffect(() => {
    if (connection === 'online' && !('serviceWorker' in navigator)) void loadAllParts();
  }, [connection]);
  return null;
});
