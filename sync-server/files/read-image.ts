import sharp, { type Sharp } from 'sharp';
import { FILE_PROBLEMS, tooManyPixels } from '../../shared/files/format';
import { FILE_LIMITS } from '../../shared/files/limits';
import { atMost } from './at-most';
import { decodeHeic } from './decode-heic';
import { withProfile } from './jpeg-profile';

const DAMAGED = { problem: FILE_PROBLEMS.damaged };
const SLOW = { problem: 'This image took too long to convert. Save it as a JPEG, or choose a smaller one.' };

// sharp shares Node's four pool threads with password hashing and file access.
const sharpGate = atMost(2);
const heicGate = atMost(1);

// No upload is read twice, so a cache would only hold memory.
sharp.cache(false);

export async function readImage(bytes: Buffer) {
  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => undefined);
  if (!header) return DAMAGED;
  const isHeic = header.compression === 'hevc';
  const problem = tooManyPixels(header.width, header.height, isHeic);
  if (problem) return { problem };
  return isHeic ? heicGate(() => fromHeic(bytes, header.icc)) : convert(() => toJpegs(bytes));
}

async function fromHeic(bytes: Buffer, profile: Buffer | undefined) {
  const pixels = await decodeHeic(bytes);
  if (pixels === 'damaged') return DAMAGED;
  if (pixels === 'slow') return SLOW;
  const { width, height, data } = pixels;
  return convert(async () => {
    // Raw pixels cannot carry a profile, and an iPhone's Display P3 looks dull when taken for sRGB.
    const jpeg = await fit(sharp(data, { raw: { width, height, channels: 4 } }), FILE_LIMITS.side)
      .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
      .toBuffer();
    return toJpegs(profile ? withProfile(jpeg, profile) : jpeg);
  });
}

function convert(work: () => ReturnType<typeof toJpegs>) {
  return sharpGate(work).catch((error: unknown) => (/timeout/.test(String(error)) ? SLOW : DAMAGED));
}

/** sharp converts to sRGB and writes no metadata unless it is told otherwise. */
async function toJpegs(bytes: Buffer) {
  // Phones write JPEGs that draw warnings and are fine.
  const source = sharp(bytes, { limitInputPixels: FILE_LIMITS.pixels, failOn: 'error', autoOrient: true });
  const { data: full, info } = await fit(source, FILE_LIMITS.side)
    .jpeg({ quality: 82, progressive: true })
    .toBuffer({ resolveWithObject: true });
  const thumbnail = await fit(sharp(full), FILE_LIMITS.thumbnailSide).jpeg({ quality: 75 }).toBuffer();
  return { kind: 'image' as const, full, thumbnail, width: info.width, height: info.height };
}

function fit(image: Sharp, side: number) {
  return image
    .timeout({ seconds: 60 })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' });
}
