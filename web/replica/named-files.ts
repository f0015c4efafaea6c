import { idsOfKind } from '../../shared/kernel/aggregate';
import { MUTATIONS, type NamedInput } from '../../shared/registry/mutations';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { isRefused } from '../../shared/values/refusals/refusal';
import { openTasksIn } from './open-tasks';
import type { OutboxEntry, Replica } from './replica';

const FILE_PREFIX = 'file:';

export const filesOf = ({ aggregates }: Pick<OutboxEntry, 'aggregates'>): string[] =>
  aggregates.filter((key) => key.startsWith(FILE_PREFIX)).map((key) => key.slice(FILE_PREFIX.length));

/** Those of these files that some row on the device names. */
export async function namedByRows(replica: Replica, ids: string[]): Promise<Set<string>> {
  if (!ids.length) return new Set();
  const keys = await Promise.all(
    COLLECTIONS.map((collection) => replica.rows(collection).where('files').anyOf(ids).keys()),
  );
  const named = new Set(keys.flat() as string[]);
  const rest = new Set(ids.filter((id) => !named.has(id)));
  // Bundled rows are not in that index.
  const listed = rest.size ? await openTasksIn(replica).toArray() : [];
  for (const { files = [] } of listed) for (const id of files) if (rest.has(id)) named.add(id);
  return named;
}

/** Those of these files that waiting work, refused work, a draft or work that was set aside names. */
export async function namedByWork(replica: Replica, ids: string[]): Promise<Set<string>> {
  if (!ids.length) return new Set();
  const entries = [...(await replica.outbox.toArray()), ...(await replica.notSent.toArray())];
  const queued = new Set(entries.flatMap(filesOf));
  // Ids are random, so no form has to say where in its draft it keeps them.
  const drafts = JSON.stringify([await replica.drafts.toArray(), await replica.setAside.toArray()]);
  return new Set(ids.filter((id) => queued.has(id) || drafts.includes(id)));
}

/** Whether work names a file that would never arrive: an old draft's, say, that has been deleted since. */
export async function namesLostFile(replica: Replica, work: NamedInput): Promise<boolean> {
  const mutation = MUTATIONS[work.name].prepare(work.input, replica.owner.userId);
  const ids = isRefused(mutation) ? [] : idsOfKind(mutation.scope.writes, 'file');
  if (!ids.length) return false;
  const uploads = await replica.uploads.bulkGet(ids);
  const others = ids.filter((_, index) => !uploads[index]);
  return (await namedByRows(replica, others)).size < new Set(others).size;
}
