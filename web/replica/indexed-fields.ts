import { filesIn } from '../../shared/domain/files/files-in';
import { peopleIn } from '../../shared/domain/people/people-in';
import { idsOf } from '../../shared/kernel/fields';
import type { Collection, Viewed } from '../../shared/kernel/names';
import type { Stored } from './stored';

/** The files that a view lets this device keep. ID documents are never stored on one. */
function keptFiles(viewed: Viewed): string[] {
  const documents = viewed.collection === 'profiles' ? idsOf(viewed.view.verificationDocuments) : [];
  const pictures = peopleIn(viewed).flatMap(({ pictureId }) => pictureId ?? []);
  return [...filesIn(viewed), ...pictures].filter((id) => !documents.includes(id));
}

/** What a row has beside its view for the sake of an index. Most rows have none of it, and cost no index entry. */
export function indexedFields(
  userId: string,
  collection: Collection,
  view: { id: string },
  otherFiles: string[] = [],
): Pick<Stored<unknown>, 'files' | 'own'> {
  const viewed = { collection, id: view.id, view } as Viewed;
  const files = otherFiles.concat(keptFiles(viewed));
  const own = viewed.collection === 'tasks' && viewed.view.creatorId === userId;
  return { ...(files.length > 0 && { files: [...new Set(files)] }), ...(own && { own: 1 }) };
}
