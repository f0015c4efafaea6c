import { useEffect, useState } from 'react';
import { deleteDraft, saveDraft } from '../replica/drafts/drafts';
import { useSession } from '../session/session';

export interface Draft<Value> {
  /** Pass it as `draft` to `useSend`, which deletes the draft as it queues the work. */
  key: string;
  /** What was there when the form opened. */
  restored: Value | null;
  /** Resolves to whether it is on disk. */
  save: (value: Value) => Promise<boolean>;
  discard: () => Promise<void>;
}

/** Half-written text that survives a reload. Undefined while loading: render the form only after that. */
export function useDraft<Value>(key: string): Draft<Value> | undefined {
  const { replica } = useSession();
  const [draft, setDraft] = useState<Draft<Value>>();

  useEffect(() => {
    let current = true;
    void replica
      .retrying(() => replica.drafts.get(key))
      .catch(() => undefined)
      .then((stored) => {
        if (!current) return;
        setDraft({
          key,
          restored: (stored?.value as Value | undefined) ?? null,
          save: (value) =>
            saveDraft(replica, key, value).then(
              () => true,
              () => false,
            ),
          discard: () => deleteDraft(replica, key),
        });
      });
    return () => {
      current = false;
    };
  }, [replica, key]);

  return draft?.key === key ? draft : undefined;
}
