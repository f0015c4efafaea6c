import { proofId } from '../../../shared/domain/work-reports/proof';
import type { NamedInput } from '../../../shared/registry/mutations';
import { mutate } from '../mutate';
import type { Replica } from '../replica';

/** Where a text of a report goes: to an item, or with `photo` to that photo's caption. */
export interface TextPlace {
  taskId: string;
  agreementId: string;
  /** Its id, or its place. */
  item: string | number;
  photo?: string;
}

export type TextPart = 'note' | 'answer' | 'caption';

/** A note, an answer or a caption between a keystroke and the outbox. It holds all that is needed to queue it. */
export interface NoteDraft {
  input: TextPlace & Partial<Record<TextPart, string>> & { was?: Record<string, string> };
  about: string;
  /** Typed after the job had ended, when a text cannot be corrected. Only its author sends it. */
  late?: true;
}

const PREFIX = 'proof-note:';

export const noteDraftKey = (
  { agreementId, item, photo }: TextPlace,
  part: TextPart = 'note',
  late = false,
) =>
  [PREFIX + proofId(agreementId, item), photo ?? (part === 'answer' && part), late && 'late']
    .filter(Boolean)
    .join(':');

export const textOf = ({ input }: NoteDraft) => input.note ?? input.answer ?? input.caption ?? '';

export const workOf = ({ input: { photo, ...input } }: NoteDraft): NamedInput =>
  photo ? { name: 'proof.editPhoto', input: { ...input, photo } } : { name: 'proof.save', input };

export async function readNoteDrafts(replica: Replica): Promise<(NoteDraft & { key: string })[]> {
  const drafts = await replica.drafts.where('key').startsWith(PREFIX).toArray();
  return drafts.map(({ key, value }) => ({ ...(value as NoteDraft), key }));
}

/** For the texts of items or a photo that the doer has removed. Queued later, they would bring an item back. */
export async function deleteNoteDrafts(replica: Replica, isGone: (place: TextPlace) => boolean) {
  const drafts = await readNoteDrafts(replica);
  await replica.drafts.bulkDelete(drafts.filter(({ input }) => isGone(input)).map(({ key }) => key));
}

/** Queues the texts that were being typed when the app closed. One that the rules refuse stays a draft. */
export async function queueLeftNotes(replica: Replica): Promise<void> {
  for (const draft of await readNoteDrafts(replica))
    if (!draft.late) await mutate(replica, workOf(draft), { about: draft.about, draft: draft.key });
}
