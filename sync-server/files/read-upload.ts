import { FILE_LIMITS } from '../../shared/files/limits';
import { fileFormat } from './file-format';

export type Upload =
  | { kind: 'image'; full: Buffer; thumbnail: Buffer; width: number; height: number }
  | { kind: 'pdf'; full: Buffer };

/** Judges a file by its bytes alone. A `problem` is a sentence for the person who sent it. */
export async function readUpload(bytes: Buffer): Promise<Upload | { problem: string }> {
  if (bytes.length === 0) return { problem: 'This file is empty.' };
  if (bytes.length > FILE_LIMITS.bytes) {
    return { problem: `This file is over the limit of ${FILE_LIMITS.bytes / 2 ** 20} MB.` };
  }
  switch (fileFormat(bytes)) {
    case 'image': {
      // Loaded at the first upload, since sharp would slow every start.
      const { readImage } = await import('./read-image');
      return readImage(bytes);
    }
    case 'pdf':
      return bytes.includes('%%EOF')
        ? { kind: 'pdf', full: bytes }
        : { problem: 'This PDF is incomplete. Save it again, or choose another.' };
    case 'svg':
      return { problem: 'SVG drawings are not accepted. Save it as a PNG or JPEG.' };
    case 'video':
      return { problem: 'Videos are not accepted. Choose a photo.' };
    case undefined:
      return { problem: 'This file is not a JPEG, PNG, HEIC, WebP, AVIF, GIF or TIFF image, or a PDF.' };
  }
}
