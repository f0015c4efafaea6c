import { join } from 'node:path';
import type { Settings } from '../settings/settings';
import type { ByteRange } from './byte-range';
import { DiskStorage } from './disk-storage';
import { S3Storage } from './s3-storage';

/** Keys are an id, a digest and a size, such as `ID.0a1b.full`. A `put` that has resolved is whole and lasts. */
export interface Storage {
  put(key: string, bytes: Buffer): Promise<void>;
  get(key: string, range?: ByteRange): Promise<Buffer | undefined>;
  /** Removing a missing key is no error. */
  remove(key: string): Promise<void>;
}

export function openStorage(settings: Settings): Storage {
  const { S3_BUCKET: bucket, S3_REGION: region } = settings;
  if (!bucket) return new DiskStorage(join(settings.DATA_DIR, 'files'));
  return new S3Storage({
    bucket,
    region,
    endpoint: settings.S3_ENDPOINT ?? `https://s3.${region}.amazonaws.com`,
    // readSettings refuses a bucket without these two.
    accessKeyId: settings.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? '',
  });
}

/** Fails as an upload would. */
export async function tryStorage(storage: Storage): Promise<void> {
  const key = 'start.0.full';
  await storage.put(key, Buffer.alloc(1));
  await storage.remove(key);
}
