import { aggregateKey } from '../../shared/kernel/aggregate';
import { MAX_INPUT_LENGTH } from '../../shared/protocol/constants';
import { prepareAssisted } from '../../shared/registry/assistants';
import { MUTATIONS, type NamedInput } from '../../shared/registry/mutations';
import { isRefused, refuse, type Refused } from '../../shared/values/refusals/refusal';
import { phrase } from '../../shared/values/words/phrase';
import { readHeld } from './held-rows';
import { decideOnDevice, findContradiction, show } from './previews';
import type { Replica } from './replica';
import { queueUploads } from './uploads';

export interface MutateOptions {
  /** The title or name that it concerns, for the list of waiting and refused work. */
  about?: string;
  /** The draft that it came from, which goes in the same transaction. */
  draft?: string;
  /** The refused entry that it sends again, which goes in the same transaction. */
  replaces?: number;
}

/**
 * Queues a mutation and shows its preview. When this resolves with an entry's `n`, the work is on disk.
 * When it resolves with a refusal, or rejects, nothing was stored.
 */
export async function mutate(
  replica: Replica,
  work: NamedInput,
  options: MutateOptions = {},
): Promise<{ n: number } | Refused> {
  const { userId, assistantId } = replica.owner;
  const mutation = assistantId
    ? prepareAssisted(work.name, work.input, { ownerId: userId, assistantId })
    : MUTATIONS[work.name].prepare(work.input, userId);
  if (isRefused(mutation)) return mutation;
  const json = JSON.stringify(work.input);
  if (json.length > MAX_INPUT_LENGTH) return refuse('invalid', phrase('input.too-large'));

  return replica.write(async (within) => {
    const [last, meta, held] = await Promise.all([
      within.outbox.toCollection().last(),
      within.readMeta(),
      readHeld(within, [mutation]),
    ]);
    // A double tap.
    if (last?.name === work.name && JSON.stringify(last.input) === json) return { n: last.n };

    // What was queued later counts as written later, even if the clock was set back between the two.
    const time = Math.max(Date.now() + meta.clockOffset, last?.time ?? 0);
    const { guesses, previews } = decideOnDevice(within, meta, held.rows, [{ time, mutation }]);
    const [refusal] = guesses;
    // The device holds only part of the data, so a row that is missing here may well exist.
    if (refusal && refusal.code !== 'not-found') return { refusal };

    const contradiction = last && (await findContradiction(within, mutation, time));
    if (contradiction) return contradiction;

    const { replicaId } = replica;
    const aggregates = mutation.scope.writes.map(aggregateKey);
    const entry = { name: work.name, input: work.input, time, about: options.about ?? '', aggregates };
    const n = await within.outbox.add({
      ...entry,
      reads: mutation.scope.reads.map(aggregateKey),
      replicaId,
      fee: meta.feePercent,
    });
    await show(within, held, previews, [n]);
    await queueUploads(within, { ...entry, n });
    if (options.draft !== undefined) await within.drafts.delete(options.draft);
    if (options.replaces !== undefined) await within.notSent.delete(options.replaces);
    return { n };
  });
}
