import { phrase, type Phrase } from '../../values/words/phrase';
import { FILE_LIMITS } from './limits';

const SIGNATURES = [
  // Every browser decodes these.
  ['web-image', /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP)/s],
  // HEIC and AVIF share their container with videos, and differ from them by brand.
  ['heic', /^.{4}ftyp(hei[cx]|hev[cx]|mif1|msf1)/s],
  ['avif', /^.{4}ftypavi[fs]/s],
  ['tiff', /^(II\*\0|MM\0\*)/],
  ['svg', /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/is],
  ['video', /^.{4}ftyp(isom|iso\d|mp4\d|qt {2}|M4V|3gp)/s],
  // Readers find the header anywhere in the first kilobyte. A ZIP or a tar that holds a PDF is not one.
  ['pdf', /^(?!PK|.{257}ustar).*%PDF-/s],
] as const;

export type FileFormat = (typeof SIGNATURES)[number][0];

/** Told from the first bytes, so that no decoder sees a format that is not accepted. */
export function formatOf(bytes: Uint8Array): FileFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 1024 + '%PDF-'.length));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** For the person who chose the file. */
export const FILE_PROBLEMS = {
  empty: phrase('file.empty'),
  tooLarge: phrase('file.over-limit', { max: FILE_LIMITS.bytes / 2 ** 20 }),
  svg: phrase('file.svg'),
  video: phrase('file.video'),
  notImage: phrase('file.not-image'),
  notImageOrPdf: phrase('file.not-image-or-pdf'),
  incompletePdf: phrase('file.incomplete-pdf'),
  pages: phrase('file.several-pages'),
  damaged: phrase('file.damaged'),
};

export function tooManyPixels(width: number, height: number, isHeic: boolean): Phrase | null {
  const limit = isHeic ? FILE_LIMITS.heicPixels : FILE_LIMITS.pixels;
  if (width * height <= limit) return null;
  return phrase(isHeic ? 'file.heic-pixels' : 'file.pixels', { width, height, max: limit / 1e6 });
}
