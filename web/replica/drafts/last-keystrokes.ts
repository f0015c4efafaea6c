import { replicaName, type Replica, type StoredDraft } from '../replica';

// A page that closes or reloads loses the writes that IndexedDB has not begun, and a draft can wait behind a photo.
// Only localStorage can be written at once.

const PREFIX = 'last-keystrokes ';

const prefixOf = ({ owner }: Replica) => `${PREFIX}${replicaName(owner)} ${owner.arrivedAt} `;

const guarded = new WeakMap<Replica, (draft: StoredDraft) => () => void>();

/** Returns what to call when the draft's write has ended. */
export const noteInFlight = (replica: Replica, draft: StoredDraft) => guarded.get(replica)?.(draft);

/** Copies the drafts that are not yet on disk whenever the page may be about to end. Returns how to stop. */
export function guardLastKeystrokes(replica: Replica): () => void {
  const name = prefixOf(replica) + replica.replicaId;
  const inFlight = new Map<string, StoredDraft>();
  let copied = false;

  function copy() {
    if (inFlight.size) localStorage.setItem(name, JSON.stringify([...inFlight.values()]));
    else if (copied) localStorage.removeItem(name);
    copied = inFlight.size > 0;
  }

  guarded.set(replica, (draft) => {
    inFlight.set(draft.key, draft);
    return () => {
      if (inFlight.get(draft.key) === draft) inFlight.delete(draft.key);
      if (copied) copy();
    };
  });

  const listening = new AbortController();
  document.addEventListener('visibilitychange', copy, listening);
  addEventListener('pagehide', copy, listening);
  return () => listening.abort();
}

/** Stores what earlier pages left, ahead of any read of a draft. What was another user's is dropped. */
export function recoverLastKeystrokes(replica: Replica | null): void {
  for (const name of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
    const left = JSON.parse(localStorage.getItem(name) ?? '[]') as StoredDraft[];
    const forget = () => localStorage.removeItem(name);
    // Another account of the same stay stores its own when it is next opened.
    if (!replica || !name.includes(` ${replica.owner.arrivedAt} `)) forget();
    else if (name.startsWith(prefixOf(replica)))
      void replica
        .write(({ drafts }) => Promise.all(left.map((draft) => putIfNewer(drafts, draft))))
        .then(forget, () => undefined);
  }
}

async function putIfNewer(drafts: Replica['drafts'], draft: StoredDraft): Promise<void> {
  if (((await drafts.get(draft.key))?.savedAt ?? 0) <= draft.savedAt) await drafts.put(draft);
}
