import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from 'fontkit';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { fitJpeg, type Fit } from '../../../shared/pdf/photo-budget';
import type { Font, Toolkit } from '../../../shared/pdf/toolkit';
import { atMost } from '../../api/at-most';

/** The build copies them beside its files. */
const FONTS = join(
  import.meta.dirname,
  import.meta.url.endsWith('.ts') ? '../../../shared/pdf' : '',
  'fonts',
);

const font = async (weight: string) => create(await readFile(join(FONTS, `noto-sans-${weight}.ttf`))) as Font;

export const TOOLKIT: Toolkit = {
  PDFDocument: PDFDocument as unknown as Toolkit['PDFDocument'],
  fonts: { regular: await font('regular'), bold: await font('bold') },
};

// No photo is read twice, so a cache would only hold memory.
sharp.cache(false);

/** One thread's worth. Each PDF asks for a photo at a time, so they take turns. */
const gate = atMost(1);

/** Null for bytes that are damaged. */
export function shrinkPhoto(stored: Buffer, fit: Fit): Promise<Uint8Array | null> {
  // A second try starts from the first, since most of the work is decoding the stored photo.
  let latest = stored;
  return gate(() =>
    fitJpeg(fit, async ({ width, height }, quality) => {
      latest = await sharp(latest).resize(width, height, { fit: 'fill' }).jpeg({ quality }).toBuffer();
      return latest;
    }),
  ).catch(() => null);
}
