import type { Attachment } from '../../../shared/domain/files/file';
import type { MarkedPhoto } from '../../../shared/domain/files/marks';
import { useQuery } from '../../queries/use-query';
import type { Upload } from '../../replica/file-tables';
import { useHeld } from '../../ui/browser/use-held';

/** What goes with a photo wherever it is shown. */
interface PhotoDetails extends Partial<Pick<MarkedPhoto, 'width' | 'height' | 'marks'>> {
  caption?: string;
  /** A short line after the caption, such as when it was taken. */
  facts?: string;
}

/** A form knows only the ids of its files. */
export type FileRef = Pick<Attachment, 'id'> & Partial<Attachment> & PhotoDetails;

/** What the server has said of a file, together with what this device knows if it was attached here. */
export interface ShownFile
  extends Pick<Attachment, 'id' | 'status' | 'kind' | 'name' | 'bytes'>, PhotoDetails {
  upload: Upload | undefined;
}

const STATUS = { local: 'pending', uploaded: 'ready', refused: 'failed' } as const;

export function shownFile({ id, status = 'ready', ...file }: FileRef, upload: Upload | undefined): ShownFile {
  return {
    ...file,
    id,
    status: upload ? STATUS[upload.state] : status,
    kind: file.kind ?? upload?.kind ?? null,
    name: file.name || (upload?.name ?? ''),
    bytes: file.bytes || (upload?.bytes ?? 0),
    upload,
  };
}

export const refsTo = (ids: string[]): FileRef[] => ids.map((id) => ({ id }));

/** A new file is left out for the moment that it takes to read what the device knows of it. */
export function useFiles(files: FileRef[]): ShownFile[] {
  const ids = files.map(({ id }) => id);
  const uploads = useHeld(
    useQuery(async (replica) => {
      const found = await replica.uploads.bulkGet(ids);
      return new Map(ids.map((id, index) => [id, found[index]]));
    }, ids),
  );
  return files.filter(({ id }) => uploads?.has(id)).map((file) => shownFile(file, uploads?.get(file.id)));
}
