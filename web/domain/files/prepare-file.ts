import { FILE_PROBLEMS, formatOf, tooManyPixels, type FileFormat } from '../../../shared/domain/files/format';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import type { Said } from '../../../shared/values/words/phrase';
import type { PreparedFile } from '../../replica/uploads';
import { t } from '../../words/t';
import { measureImage, resizeImage } from './resize-image';

type Prepared = PreparedFile | { problem: Said };

const latin1 = new TextDecoder('latin1');

/** A HEIC states the size of each of its tiles and pictures in an `ispe` box, and the largest is the photo. */
function measureHeic(bytes: ArrayBuffer) {
  const header = bytes.slice(0, 64 * 1024);
  const view = new DataView(header);
  return [...latin1.decode(header).matchAll(/\0\0\0.ispe\0{4}.{8}/gs)]
    .map(({ index }) => ({ width: view.getUint32(index + 12), height: view.getUint32(index + 16) }))
    .sort((a, b) => b.width * b.height - a.width * a.height)[0];
}

async function prepareImage(unchanged: PreparedFile, format: FileFormat): Promise<Prepared> {
  // With no type, so that the browser too goes by the bytes.
  const blob = new Blob([unchanged.bytes]);
  // Safari would read a TIFF's first page and drop the rest unseen.
  const readable = format === 'tiff' ? null : await measureImage(blob);
  if (!readable && format === 'web-image') return { problem: FILE_PROBLEMS.damaged };
  const serverDecodesHeic = !readable && format === 'heic';
  const size = serverDecodesHeic ? measureHeic(unchanged.bytes) : readable;
  const problem = size && tooManyPixels(size.width, size.height, serverDecodesHeic);
  if (problem) return { problem };
  // A phone can run out of memory on a photo that the server converts with ease.
  return { ...unchanged, ...(readable && (await resizeImage(blob).catch(() => null))) };
}

/**
 * Judges a picked file by its bytes, and makes a photo upright and small. One that this browser cannot decode
 * stays as it is, for the server to convert. A `problem` is for the person who picked it.
 */
export async function prepareFile(file: File, { pdf }: { pdf: boolean }): Promise<Prepared> {
  if (file.size > FILE_LIMITS.bytes) return { problem: FILE_PROBLEMS.tooLarge };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes)
    return { problem: t('This file could not be read. If it is a folder, choose the files in it.') };
  if (!bytes.byteLength) return { problem: FILE_PROBLEMS.empty };

  const unchanged = { name: file.name, bytes, thumbnail: null };
  const format = formatOf(new Uint8Array(bytes));
  switch (format) {
    case 'svg':
    case 'video':
      return { problem: FILE_PROBLEMS[format] };
    case undefined:
      return { problem: pdf ? FILE_PROBLEMS.notImageOrPdf : FILE_PROBLEMS.notImage };
    case 'pdf':
      if (!pdf) return { problem: t('This is a PDF, and only photos can be added here.') };
      return latin1.decode(bytes).includes('%%EOF')
        ? { ...unchanged, kind: 'pdf' }
        : { problem: FILE_PROBLEMS.incompletePdf };
    default:
      return prepareImage({ ...unchanged, kind: 'image' }, format);
  }
}
