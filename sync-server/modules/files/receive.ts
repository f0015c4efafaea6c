import { createHash } from 'node:crypto';
import { FILE_NOT_YOURS } from '../../../shared/domain/files/attach';
import { pendingFile, type FileSize, type StoredFile } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { personAggregate } from '../../../shared/domain/people/profile';
import { cleanText } from '../../../shared/values/input/fields';
import { refuse } from '../../../shared/values/refusals/refusal';
import { ApiError, orThrow } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { readUpload } from './read-upload';

/** The digest is part of the key, so that of two different uploads to one id neither overwrites the other. */
export const storageKey = ({ id, digest }: Pick<StoredFile, 'id' | 'digest'>, size: FileSize) =>
  `${id}.${digest}.${size}`;

export async function removeBytes(
  { storage }: Services,
  file: Pick<StoredFile, 'id' | 'digest'>,
): Promise<void> {
  await Promise.all([
    storage.remove(storageKey(file, 'full')),
    storage.remove(storageKey(file, 'thumbnail')),
  ]);
}

function pdfName(typed: string): string {
  const stem = cleanText(typed.replace(/.*[\\/]/s, '').replace(/[\s\p{Cf}]+/gu, ' ')).replace(/\.pdf$/i, '');
  // The cut may fall inside an emoji.
  const short = stem.slice(0, FILE_LIMITS.name).replace(/\p{Surrogate}$/u, '');
  return `${cleanText(short) || 'Document'}.pdf`;
}

interface Target {
  id: string;
  ownerId: string;
}

/** Applies a verdict to a file, unless it is already there. Returns the file as it then stands. */
async function judge({ writer, clock }: Services, { id, ownerId }: Target, verdict: Partial<StoredFile>) {
  return orThrow(
    await writer.transact(
      [{ writes: [{ kind: 'file', id }], reads: [personAggregate(ownerId)] }],
      (batch) => {
        if (batch.rows.get('profiles', ownerId)?.status !== 'active')
          return refuse('forbidden', 'This account cannot upload files.');
        const before = batch.rows.get('files', id) ?? pendingFile(id, ownerId, clock());
        if (before.ownerId !== ownerId) return FILE_NOT_YOURS;
        if (before.status === 'ready') return before;
        const file = { ...before, ...verdict };
        const waitedFor = file.attachedTo.length > 0 && file.status !== before.status;
        batch.apply({
          changes: { files: [file] },
          events: waitedFor ? [{ type: 'file-judged', fileId: id }] : [],
        });
        return file;
      },
    ),
  );
}

/** Records that the bytes were refused, so that whatever names the file stops waiting for it. */
export async function refuseUpload(services: Services, target: Target, error: ApiError): Promise<never> {
  await judge(services, target, { status: 'failed' });
  throw error;
}

async function store(services: Services, target: Target, bytes: Buffer, digest: string, name: string) {
  const { database, storage } = services;
  const upload = await readUpload(bytes);
  if ('problem' in upload)
    return refuseUpload(services, target, new ApiError(422, 'bad-file', upload.problem));
  const { rows } = await database.pool.query<{ used: number }>(
    'select coalesce(sum(bytes), 0)::float8 as used from file where owner_id = $1',
    [target.ownerId],
  );
  if ((rows[0]?.used ?? 0) + upload.full.length > FILE_LIMITS.bytesPerUser) {
    const message = `Your files have reached the limit of ${FILE_LIMITS.bytesPerUser / 2 ** 30} GB.`;
    return refuseUpload(services, target, new ApiError(413, 'too-large', message));
  }

  const key = { id: target.id, digest };
  await storage.put(storageKey(key, 'full'), upload.full);
  if (upload.kind === 'image') await storage.put(storageKey(key, 'thumbnail'), upload.thumbnail);
  const shape =
    upload.kind === 'image' ? { width: upload.width, height: upload.height } : { name: pdfName(name) };
  const verdict = {
    status: 'ready',
    kind: upload.kind,
    bytes: upload.full.length,
    digest,
    ...shape,
  } as const;
  const file = await judge(services, target, verdict);
  if (file.digest !== digest) await removeBytes(services, key);
  return file;
}

/** Judges and stores an upload. The same bytes again change nothing, so a lost answer can be retried. */
export async function receive(
  services: Services,
  target: Target,
  bytes: Buffer,
  name: string,
): Promise<StoredFile> {
  const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 24);
  const claimed = await judge(services, target, {});
  const file = claimed.status === 'ready' ? claimed : await store(services, target, bytes, digest, name);
  if (file.digest === digest) return file;
  throw new ApiError(409, 'conflict', 'Another file has already been uploaded to this address.');
}
