import { useSession } from './session';

/** True while a new device is still receiving its rows, when finding none proves nothing. */
export function useFirstSync(): boolean {
  const { meta, connection } = useSession();
  return !meta?.syncedAt && connection !== 'offline';
}
