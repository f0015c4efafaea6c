import { useEffect } from 'react';
import { ENGLISH } from '../../../shared/values/words/message';
import { useAccount } from '../../session/account';
import { WORKER_WORDS } from '../../web-push/worker-words';
import { language, t } from '../../words/t';

/** Leaves the service worker its words in the page's language. A change of language mounts this again. */
export function useWorkerWords(): void {
  const { device } = useAccount();
  useEffect(() => {
    const translated = Object.values(WORKER_WORDS).map((message) => [message.id, t(message)] as const);
    const words = language() === ENGLISH ? undefined : Object.fromEntries(translated);
    // The next opening tries again.
    device.change(() => ({ words })).catch(() => undefined);
  }, [device]);
}
