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

const IMAGE_FORMATS = 'a JPEG, PNG, HEIC, WebP, AVIF, GIF or TIFF image';

/** Sentences for the person who chose the file. */
export const FILE_PROBLEMS = {
  empty: 'This file is empty.',
  tooLarge: `This file is over the limit of ${FILE_LIMITS.bytes / 2 ** 20} MB.`,
  svg: 'SVG drawings are not accepted. Save it as a PNG or JPEG.',
  video: 'Videos are not accepted. Choose a photo.',
  notImage: `This file is not ${IMAGE_FORMATS}.`,
  notImageOrPdf: `This file is not ${IMAGE_FORMATS}, or a PDF.`,
  incompletePdf: 'This PDF is incomplete. Save it again, or choose another.',
  pages:
    'This TIFF has several pages, and only the first would be kept. Save it as a PDF, or as one image a page.',
  damaged: 'This image is damaged or incomplete. Save it again, or choose another.',
} as const;

export function tooManyPixels(width: number, height: number, isHeic: boolean): string | null {
  const limit = isHeic ? FILE_LIMITS.heicPixels : FILE_LIMITS.pixels;
  if (width * height <= limit) return null;
  const what = `This ${isHeic ? 'HEIC ' : ''}image is ${width} × ${height} pixels`;
  return `${what}, and the limit is ${limit / 1e6} megapixels. Choose a smaller one.`;
}
