import sharp, { type Sharp } from 'sharp';
import { FILE_PROBLEMS, tooManyPixels } from '../../../shared/domain/files/format';
import { scaled, storedSize, thumbnailOf, type Size } from '../../../shared/domain/files/image-size';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { phrase } from '../../../shared/values/words/phrase';
import { atMost } from './at-most';
import { decodeHeic } from './decode-heic';
import { withProfile } from './jpeg-profile';

interface Image extends Size {
  kind: 'image';
  full: Buffer;
  thumbnail: Buffer;
}

const DAMAGED = { problem: FILE_PROBLEMS.damaged };
const SLOW = { problem: phrase('file.slow') };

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
  if (header.format === 'tiff' && (header.pages ?? 1) > 1) return { problem: FILE_PROBLEMS.pages };
  const isHeic = header.compression === 'hevc';
  const problem = tooManyPixels(header.width, header.height, isHeic);
  if (problem) return { problem };
  return isHeic
    ? heicGate(() => fromHeic(bytes, header.icc))
    : convert(() => toJpegs(bytes, storedSize(header.autoOrient)));
}

async function fromHeic(bytes: Buffer, profile: Buffer | undefined) {
  const pixels = await decodeHeic(bytes);
  if (pixels === 'damaged') return DAMAGED;
  if (pixels === 'slow') return SLOW;
  const { width, height, data } = pixels;
  const size = storedSize(pixels);
  return convert(async () => {
    // Raw pixels cannot carry a profile, and an iPhone's Display P3 looks dull when taken for sRGB.
    const jpeg = await fit(sharp(data, { raw: { width, height, channels: 4 } }), size)
      .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
      .toBuffer();
    return toJpegs(profile ? withProfile(jpeg, profile) : jpeg, size);
  });
}

function convert(work: () => Promise<Image>) {
  return sharpGate(work).catch((error: unknown) => (/timeout/.test(String(error)) ? SLOW : DAMAGED));
}

/** sharp converts to sRGB and writes no metadata unless it is told otherwise. */
async function toJpegs(bytes: Buffer, size: Size): Promise<Image> {
  // Phones write JPEGs that draw warnings and are fine.
  const source = sharp(bytes, { limitInputPixels: FILE_LIMITS.pixels, failOn: 'error', autoOrient: true });
  const full = await fit(source, size).jpeg({ quality: 82, progressive: true }).toBuffer();
  // Only a long image full of detail gets here.
  if (full.length >= FILE_LIMITS.storedImageBytes) return toJpegs(full, scaled(size, 0.8));
  const small = thumbnailOf(size);
  const thumbnail = await fit(sharp(full).extract(small.part), small.size).jpeg({ quality: 75 }).toBuffer();
  return { kind: 'image', full, thumbnail, ...size };
}

function fit(image: Sharp, { width, height }: Size) {
  return image
    .timeout({ seconds: 60 })
    .resize(width, height, { fit: 'fill' })
    .flatten({ background: 'white' });
}
