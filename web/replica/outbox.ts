import { liveQuery } from 'dexie';
import { withFollowUp } from '../../shared/domain/edits/follow-ups';
import { PUSH_BYTES, type Entry } from '../../shared/protocol/protocol';
import { replicaStateId } from '../../shared/protocol/replica';
import { MUTATIONS } from '../../shared/registry/mutations';
import type { Refusal } from '../../shared/values/refusals/refusal';
import { resendDraftKey } from './drafts';
import type { NotSentEntry, OutboxEntry, Replica, ReplicaMeta } from './replica';
import { unqueueUploads } from './uploads';

const idOf = (entry: OutboxEntry | undefined, meta: ReplicaMeta) => entry?.replicaId ?? meta.replicaId;

/** The entries before the first that has another replica id. */
function firstRun(entries: OutboxEntry[], meta: ReplicaMeta): OutboxEntry[] {
  const end = entries.findIndex((entry) => idOf(entry, meta) !== idOf(entries[0], meta));
  return end < 0 ? entries : entries.slice(0, end);
}

export interface OutboxBatch {
  replicaId: string;
  entries: Entry[];
  lastN: number;
}

/** The oldest entries past `afterN`, as many as one push may carry. */
export async function readBatch(replica: Replica, count: number, afterN = 0): Promise<OutboxBatch> {
  const [meta, head] = await replica.transaction('r', replica.meta, replica.outbox, () =>
    Promise.all([replica.readMeta(), replica.outbox.where('n').above(afterN).limit(count).toArray()]),
  );
  const utf8 = new TextEncoder();
  let bytes = 0;
  const entries = firstRun(head, meta)
    .map(({ n, name, input, time }) => ({ n, name, input, time }))
    .filter(
      (entry, index) => (bytes += utf8.encode(JSON.stringify(entry)).length) <= PUSH_BYTES || index === 0,
    );
  return { replicaId: idOf(head[0], meta), entries, lastN: entries.at(-1)?.n ?? afterN };
}

/** Moves a refused entry to Not sent, where the user meets one card for each thing that they tried. */
async function keepRefused(replica: Replica, entry: OutboxEntry, refusal: Refusal): Promise<void> {
  const taskId = 'taskId' in entry.input ? entry.input.taskId : null;
  const keys = taskId ? [...entry.aggregates, `task:${taskId}`] : entry.aggregates;
  const related = await replica.notSent.where('aggregates').anyOf(keys).toArray();
  const folded = related.map((earlier) => withFollowUp(MUTATIONS, earlier, entry)).find(Boolean);
  // A message about a task whose posting was refused is "not found" to the server, but the user needs the cause.
  const cause = refusal.code === 'not-found' && related[0]?.refusal.message;
  const message = cause ? `It depends on something that was not sent: ${cause}` : refusal.message;
  await replica.notSent.put(
    folded
      ? {
          ...folded,
          aggregates: [...new Set([...folded.aggregates, ...entry.aggregates])],
          followUps: [...(folded.followUps ?? []), entry.n],
        }
      : { ...entry, refusal: { ...refusal, message } },
  );
  await unqueueUploads(replica, entry);
}

function findNotSent(replica: Replica, n: number): Promise<NotSentEntry | undefined> {
  return replica.notSent.filter((entry) => entry.n === n || Boolean(entry.followUps?.includes(n))).first();
}

/** Drops the entries that the server has dealt with. Call it only with the user's feed at its head. */
export async function settle(replica: Replica): Promise<void> {
  const meta = await replica.readMeta();
  for (;;) {
    const head = await replica.outbox.toCollection().first();
    if (!head) return;
    const replicaId = idOf(head, meta);
    const state = (await replica.rows('replicas').get(replicaStateId(replica.owner.userId, replicaId)))?.view;
    if (!state || state.lastN < head.n) return;
    const settled = firstRun(await replica.outbox.where('n').belowOrEqual(state.lastN).toArray(), meta);
    for (const entry of settled) {
      const refused = state.refusals.find(({ n }) => n === entry.n);
      if (refused) await keepRefused(replica, entry, refused.refusal);
    }
    await replica.outbox.bulkDelete(settled.map(({ n }) => n));
  }
}

export function discardNotSent(replica: Replica, n: number): Promise<void> {
  return replica.write(async ({ notSent, drafts }) => {
    await notSent.delete(n);
    await drafts.delete(resendDraftKey(n));
  });
}

/** Calls back whenever work is waiting, whichever tab queued it. */
export function watchOutbox(replica: Replica, onWork: () => void): () => void {
  const subscription = liveQuery(() =>
    replica.retrying(() => replica.outbox.orderBy('n').lastKey()),
  ).subscribe({
    next: (n) => {
      if (n !== undefined) onWork();
    },
    error: onWork,
  });
  return () => {
    subscription.unsubscribe();
  };
}

/** Resolves once the server has an entry, with its refusal if any, whichever tab or worker sent it. */
export function verdictOn(replica: Replica, n: number): Promise<Refusal | null> {
  const read = () =>
    replica.transaction('r', replica.outbox, replica.notSent, () =>
      Promise.all([replica.outbox.get(n), findNotSent(replica, n)]),
    );
  return new Promise((resolve) => {
    const subscription = liveQuery(() => replica.retrying(read)).subscribe(([waiting, notSent]) => {
      if (waiting) return;
      subscription.unsubscribe();
      resolve(notSent?.refusal ?? null);
    });
  });
}
