import { fullName } from '../../../shared/domain/people/person';
import { refuse } from '../../../shared/values/refusals/refusal';
import { phrase } from '../../../shared/values/words/phrase';
import { isAutomatic } from '../automatic';
import { formOf, textsIn, typedIn } from '../drafts/draft-texts';
import { filesOf } from '../named-files';
import type { NotSentEntry, OutboxEntry, Replica } from '../replica';
import { dropDownloads } from './keep-unsent';

const refusalBy = (name: string | undefined) =>
  refuse('forbidden', name ? phrase('team.removed', { name }) : phrase('team.not-on-it')).refusal;

async function addRefused(within: Replica, entry: Omit<NotSentEntry, 'n'>): Promise<void> {
  // The outbox gives out the numbers.
  const n = await within.outbox.add(entry);
  await within.outbox.delete(n);
  await within.notSent.put({ ...entry, n } as NotSentEntry);
}

/** Turns every draft into refused work that holds only what the user typed. */
async function refuseDrafts(within: Replica, name: string | undefined): Promise<void> {
  const aside = (await within.setAside.toArray()).flatMap((item) => (item.kind === 'draft' ? item : []));
  // Choosing a template fills a form after it has begun.
  const chosen = new Set(textsIn((await within.rows('templates').toArray()).map(({ view }) => view)));
  for (const { key, value, savedAt } of [
    ...aside.map(({ draft }) => draft),
    ...(await within.drafts.toArray()),
  ]) {
    const texts = typedIn(value).filter((text) => !chosen.has(text));
    if (!texts.length) continue;
    await addRefused(within, {
      name: 'message.send',
      input: { messageId: '', receiverId: '', content: texts.join('\n') },
      draftOf: formOf(key),
      ...{ replicaId: within.replicaId, time: savedAt, about: '', aggregates: [], reads: [] },
      refusal: refusalBy(name),
    });
  }
  await within.setAside.bulkDelete(aside.map(({ id }) => id));
  await within.drafts.clear();
}

/** Removes all that was downloaded of an owner, from drafts too. Returns their name, if it was still there. */
export const forgetOwner = (theirs: Replica) =>
  theirs.write(async (within) => {
    const profile = await within.rows('profiles').get(theirs.owner.userId);
    const name = profile && fullName(profile.view);
    await refuseDrafts(within, name);
    await dropDownloads(within);
    return name;
  });

/** What the user did by hand, and is not known to have taken effect. */
export async function unsentIn({ outbox, notSent, setAside }: Replica) {
  const [queued, refused, aside] = await Promise.all([
    outbox.toArray(),
    notSent.toArray(),
    setAside.toArray(),
  ]);
  const byHand = (entries: OutboxEntry[], kind: 'waiting' | 'refused') =>
    [...aside.flatMap((item) => (item.kind === kind ? item.entry : [])), ...entries].filter(
      (entry) => !entry.awaits && !isAutomatic(entry),
    );
  return { waiting: byHand(queued, 'waiting'), refused: byHand(refused, 'refused') };
}

/** Puts work that was meant for an owner among the user's own that was not sent, with its files. */
export async function keepAsRefused(own: Replica, theirs: Replica, entries: OutboxEntry[], name?: string) {
  const uploads = (await theirs.uploads.bulkGet(entries.flatMap((entry) => filesOf(entry)))).flatMap(
    (one) => one ?? [],
  );
  const keys = (await theirs.fileBytes.toCollection().primaryKeys()).filter((key) =>
    uploads.some(({ id }) => key.split('/')[0] === id),
  );
  for (const key of keys) {
    const bytes = await theirs.fileBytes.get(key);
    if (bytes) await own.write(({ fileBytes }) => fileBytes.put(bytes, key));
  }
  await own.write(async (within) => {
    await within.uploads.bulkPut(
      uploads.map((one) => ({ ...one, state: 'local', queuedBy: [], sending: undefined })),
    );
    const kept = await within.notSent.toArray();
    for (const { n: formerN, ...work } of entries) {
      if (kept.some((one) => one.formerN === formerN && one.replicaId === work.replicaId)) continue;
      // What an edit replaces is the owner's.
      const input = { ...work.input };
      Reflect.deleteProperty(input, 'was');
      await addRefused(within, {
        ...work,
        input,
        aggregates: [],
        reads: [],
        formerN,
        refusal: refusalBy(name),
      });
    }
  });
}
