import type { Aggregate } from '../../kernel/aggregate';
import type { Effects } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import type { Viewed } from '../../registry/collections';
import { changeProfile } from '../people/change-profile';
import { attachmentOf, idsOf, type Attachment, type StoredFile } from './file';

/** The ids of the files that a view shows. Whoever may see the view may fetch them. */
export function filesIn({ collection, view }: Viewed): string[] {
  switch (collection) {
    case 'tasks':
      return idsOf(view.images);
    case 'proofs':
      return idsOf([...view.before, ...view.after]);
    case 'messages':
      return idsOf(view.attachments);
    case 'cards':
      return [...(view.pictureId ? [view.pictureId] : []), ...idsOf(view.portfolio)];
    case 'profiles':
      return idsOf([
        ...(view.picture ? [view.picture] : []),
        ...view.portfolio,
        ...view.verificationDocuments,
      ]);
    default:
      return [];
  }
}

/** Copies the verdict on a file's bytes to an aggregate that named the file before they arrived. */
export function settle(rows: RowSet, { kind, id }: Aggregate, file: StoredFile): Effects {
  const asFile = (held: Attachment) => (held.id === file.id ? attachmentOf(file) : held);
  const asImage = (held: Attachment): Attachment =>
    held.id === file.id && file.kind === 'pdf' ? { ...held, status: 'failed' } : asFile(held);

  const task = kind === 'task' && rows.get('tasks', id);
  if (task) {
    const proofs = rows
      .within('proofs', id)
      .map((proof) => ({ ...proof, before: proof.before.map(asImage), after: proof.after.map(asImage) }));
    return { changes: { tasks: [{ ...task, images: task.images.map(asImage) }], proofs } };
  }
  const message = kind === 'message' && rows.get('messages', id);
  if (message)
    return { changes: { messages: [{ ...message, attachments: message.attachments.map(asFile) }] } };
  const profile = kind === 'person' && rows.get('profiles', id);
  if (!profile) return { changes: {} };
  const { picture, portfolio } = profile;
  return changeProfile(profile, {
    ...profile,
    picture: picture && asImage(picture),
    portfolio: portfolio.map(asImage),
  });
}
