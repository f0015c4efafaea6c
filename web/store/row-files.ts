import { idsOf } from '../../shared/files/file';
import { filesIn } from '../../shared/files/holders';
import { peopleIn, type Collection, type Viewed } from '../../shared/model/collections';

/** The files that a view lets this device keep. ID documents are never stored on one. */
function keptFiles(viewed: Viewed): string[] {
  const documents = viewed.collection === 'profiles' ? idsOf(viewed.view.verificationDocuments) : [];
  const pictures = peopleIn(viewed).flatMap(({ pictureId }) => pictureId ?? []);
  return [...filesIn(viewed), ...pictures].filter((id) => !documents.includes(id));
}

/** A row's indexed `files` field. Most rows have none, and stay out of the index. */
export function filesField(collection: Collection, view: { id: string }, also: string[] = []) {
  const files = [...new Set([...also, ...keptFiles({ collection, id: view.id, view } as Viewed)])];
  return files.length ? { files } : {};
}
