import type { Transaction } from 'dexie';
import { editBetween } from '../../../shared/domain/people/edit-between';
import { serviceValues } from '../../../shared/domain/people/service-changes';
import { BLANK_PROOF, proofId } from '../../../shared/domain/work-reports/proof';
import { idsOf } from '../../../shared/kernel/fields';
import type { Collection, Views } from '../../../shared/kernel/names';
import type { NamedInput } from '../../../shared/registry/mutations';
import { confirmed, type Stored } from '../stored';

type Entry = NamedInput & { n: number };
type Values = Record<string, unknown>;

/** The row that an entry edits as the server last showed it, in the entry's own fields. */
async function seenBy({ name, input }: Entry, transaction: Transaction, userId: string) {
  async function read<Name extends Collection>(collection: Name, id: string) {
    const row = await transaction.table<Stored<Views[Name]>, string>(collection).get(id);
    return row && confirmed(row)?.view;
  }
  if (name === 'profile.edit') {
    const me = await read('profiles', userId);
    return [
      userId,
      me && { ...me, portfolioIds: idsOf(me.portfolio), services: me.services.map(serviceValues) },
    ] as const;
  }
  if (name === 'task.edit') {
    const [task, address] = [await read('tasks', input.taskId), await read('addresses', input.taskId)];
    return [input.taskId, task && { ...task, ...address, imageIds: idsOf(task.images) }] as const;
  }
  if (name === 'bid.edit') return [input.bidId, await read('bids', input.bidId)] as const;
  if (name !== 'proof.save' || !input.agreementId) return ['', undefined] as const;
  const id = proofId(input.agreementId, input.item ?? 0);
  const { note, before, after } = (await read('proofs', id)) ?? BLANK_PROOF;
  return [id, { note, beforeIds: idsOf(before), afterIds: idsOf(after) }] as const;
}

/** Release 0.2.0 queued lists whole. This makes each waiting edit say what it changed, as newer ones do. */
export async function narrowQueuedEdits(transaction: Transaction, userId: string): Promise<void> {
  const outbox = transaction.table<Entry, number>('outbox');
  const edited = new Map<string, Values>();
  for (const entry of await outbox.toArray()) {
    const [id, stored] = await seenBy(entry, transaction, userId);
    if (!stored || 'was' in entry.input || 'lists' in entry.input) continue;
    const key = `${entry.name} ${id}`;
    const seen: Values = edited.get(key) ?? { ...stored };
    const fields = Object.entries(entry.input);
    const changed = Object.fromEntries(
      fields.filter(([name, value]) => name in seen && value != null && !/Id$/.test(name)),
    );
    const others = Object.fromEntries(fields.filter(([name]) => !(name in changed)));
    edited.set(key, { ...seen, ...changed });
    await outbox.put({ ...entry, input: { ...others, ...editBetween(seen, changed) } } as Entry);
  }
}
