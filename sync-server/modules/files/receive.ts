import { FILE_NOT_YOURS } from '../../../shared/domain/files/attach';
import { isReady } from '../../../shared/domain/files/attachment';
import { pendingFile, type FileSize, type StoredFile } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { personAggregate } from '../../../shared/domain/people/profile';
import { cleanText } from '../../../shared/values/input/fields';
import { refuse } from '../../../shared/values/refusals/refusal';
import { phrase } from '../../../shared/values/words/phrase';
import { requireDisk } from '../../api/require-disk';
import { ApiError, orThrow } from '../../platform/http/api-error';
import { withMemory } from '../../platform/memory/budgets';
import { Spool } from '../../platform/memory/spool';
import type { Services } from '../../sync/services';
import { memoryToRead, readUpload } from './read-upload';
import { appendPart, dropParts, type Part, type Target } from './stored-parts';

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

/** Applies a verdict to a file, unless it is already there. Returns the file as it then stands. */
async function judge({ writer, clock }: Services, { id, ownerId }: Target, verdict: Partial<StoredFile>) {
  return orThrow(
    await writer.transact(
      [{ writes: [{ kind: 'file', id }], reads: [personAggregate(ownerId)] }],
      (batch) => {
        if (batch.rows.get('profiles', ownerId)?.status !== 'active')
          return refuse('forbidden', phrase('file.account-inactive'));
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
async function refuseUpload(services: Services, target: Target, error: ApiError): Promise<never> {
  await judge(services, target, { status: 'failed' });
  await dropParts(services, target);
  throw error;
}

export function refuseTooLarge(services: Services, target: Target): Promise<never> {
  const message = phrase('file.too-large', { max: FILE_LIMITS.bytes / 2 ** 20 });
  return refuseUpload(services, target, new ApiError(413, 'too-large', message));
}

/** The photos of work reports have a share of their own. The parts of the user's other uploads count too. */
async function requireRoom(services: Services, target: Target, bytes: number): Promise<void> {
  const { rows } = await services.database.pool.query<{ used: number; inReport: boolean }>(
    `select in_report as "inReport",
       ((select coalesce(sum(bytes), 0) from file where owner_id = $1 and in_report = this.in_report)
       + (select coalesce(sum(length(bytes)), 0) from upload_part where owner_id = $1 and file_id <> $2))::float8 as used
     from file this where id = $2`,
    [target.ownerId, target.id],
  );
  const { used = 0, inReport = false } = rows[0] ?? {};
  const max = inReport ? services.settings.REPORT_GB_PER_USER : FILE_LIMITS.bytesPerUser / 2 ** 30;
  if (used + bytes <= max * 2 ** 30) return requireDisk(services, bytes);
  const message = phrase(inReport ? 'file.no-room-for-reports' : 'file.no-room', { max });
  await refuseUpload(services, target, new ApiError(413, 'too-large', message));
}

async function convertAndStore(
  services: Services,
  target: Target,
  bytes: Buffer,
  sha256: string,
  name: string,
) {
  const { storage } = services;
  const upload = await readUpload(bytes);
  if ('problem' in upload)
    return refuseUpload(services, target, new ApiError(422, 'bad-file', upload.problem));
  await requireRoom(services, target, upload.full.length);

  const digest = sha256.slice(0, 24);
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

/** The bytes are read twice, so that they are not in memory while they wait for their turn. */
async function store(services: Services, target: Target, spool: Spool, name: string) {
  const { ownerId } = target;
  const needed = await withMemory(ownerId, 2 * spool.length, async () => memoryToRead(await spool.read()));
  return withMemory(ownerId, needed, async () =>
    convertAndStore(services, target, await spool.read(), spool.sha256, name),
  );
}

async function requireSame(services: Services, file: StoredFile, sha256: string): Promise<StoredFile> {
  await dropParts(services, file);
  if (sha256.startsWith(file.digest)) return file;
  throw new ApiError(409, 'conflict', phrase('file.address-used'));
}

/** Judges and stores an upload. The same bytes again change nothing, so a lost answer can be retried. */
export async function receive(
  services: Services,
  target: Target,
  spool: Spool,
  name: string,
): Promise<StoredFile> {
  const claimed = await judge(services, target, {});
  const file = isReady(claimed) ? claimed : await store(services, target, spool, name);
  return requireSame(services, file, spool.sha256);
}

/** Returns how many bytes the server has, or the file once the last of them has come and it is judged. */
export async function receivePart(
  services: Services,
  target: Target,
  part: Part,
  body: Spool,
  name: string,
): Promise<number | StoredFile> {
  const { size, sha256 } = part;
  if (size > FILE_LIMITS.bytes) return refuseTooLarge(services, target);
  const claimed = await judge(services, target, {});
  if (isReady(claimed)) return requireSame(services, claimed, sha256);
  await requireRoom(services, target, size);
  const whole = new Spool(services.settings.DATA_DIR);
  try {
    // The last part brings the others back from the database, as text and then as bytes.
    const needed = part.offset + body.length >= size ? 4 * size : 3 * body.length;
    const received = await withMemory(target.ownerId, needed, async () => {
      const held = await appendPart(services, target, part, await body.read());
      if (typeof held === 'number') return held;
      for (const piece of held) await whole.append(piece);
      return null;
    });
    if (received !== null) return received;
    if (whole.sha256 === sha256)
      return await requireSame(services, await store(services, target, whole, name), sha256);
  } finally {
    await whole.discard();
  }
  await dropParts(services, target);
  throw new ApiError(422, 'bad-digest', phrase('file.damaged-on-way'));
}
