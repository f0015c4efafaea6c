import sharp, { type Metadata, type Sharp } from 'sharp';
import { FILE_PROBLEMS, tooManyPixels } from '../../../shared/domain/files/format';
import { scaled, storedSize, thumbnailOf, type Size } from '../../../shared/domain/files/image-size';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { phrase, type Phrase } from '../../../shared/values/words/phrase';
import { HEAVIEST, MB } from '../../platform/memory/budgets';
import { atMost } from '../../api/at-most';
import { decodeHeic } from './decode-heic';
import { decodingCost } from './decoding-cost';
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

const HEIC_THREAD_BYTES = 48 * MB;

// No upload is read twice, so a cache would only hold memory.
sharp.cache(false);

async function readHeader(
  bytes: Buffer,
): Promise<{ header: Metadata; isHeic: boolean; cost: number } | { problem: Phrase }> {
  const header = await sharp(bytes, { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch(() => undefined);
  if (!header) return DAMAGED;
  if (header.format === 'tiff' && (header.pages ?? 1) > 1) return { problem: FILE_PROBLEMS.pages };
  const isHeic = header.compression === 'hevc';
  const problem = tooManyPixels(header.width, header.height, isHeic);
  if (problem) return { problem };
  const cost = decodingCost(header);
  if (cost <= HEAVIEST) return { header, isHeic, cost };
  return { problem: phrase('file.too-costly', { width: header.width, height: header.height }) };
}

export async function memoryToConvert(bytes: Buffer) {
  const read = await readHeader(bytes);
  return 'problem' in read ? 0 : read.cost + (read.isHeic ? HEIC_THREAD_BYTES : 0);
}

export async function readImage(bytes: Buffer): Promise<Image | { problem: Phrase }> {
  const read = await readHeader(bytes);
  if ('problem' in read) return read;
  const { header, isHeic } = read;
  return isHeic ? fromHeic(bytes, header) : convert(() => toJpegs(bytes, storedSize(header.autoOrient)));
}

async function fromHeic(bytes: Buffer, header: Metadata) {
  const profile = header.icc;
  const pixels = await decodeHeic(bytes, header);
  if (pixels === 'damaged') return DAMAGED;
  if (pixels === 'slow') return SLOW;
  const { width, height, data } = pixels;
  const size = storedSize(pixels.full);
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
