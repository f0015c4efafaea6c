import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';

export const IN_MEMORY_BYTES = 64 * 1024;

/** The file has no name, so a crash leaves nothing behind. */
export async function openNameless(folder: string): Promise<FileHandle> {
  const path = join(folder, `spool-${randomUUID()}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const file = await open(path, 'wx+', 0o600);
  await rm(path);
  return file;
}

/** Bytes that wait their turn on disk. */
export class Spool {
  length = 0;
  private readonly hash = createHash('sha256');
  private chunks: Buffer[] = [];
  private file: FileHandle | undefined;

  constructor(private readonly folder: string) {}

  get sha256() {
    return this.hash.copy().digest('hex');
  }

  async append(chunk: Buffer) {
    this.hash.update(chunk);
    this.chunks.push(chunk);
    if ((this.length += chunk.length) <= IN_MEMORY_BYTES) return;
    this.file ??= await openNameless(this.folder);
    for (const one of this.chunks.splice(0)) await this.file.writeFile(one);
  }

  /** Call it within a claim on memory. */
  async read(): Promise<Buffer> {
    if (!this.file) return Buffer.concat(this.chunks);
    const bytes = Buffer.allocUnsafe(this.length);
    const { bytesRead } = await this.file.read(bytes, 0, this.length, 0);
    if (bytesRead < this.length) throw new Error('A spooled body came back short.');
    return bytes;
  }

  async discard() {
    this.chunks = [];
    await this.file?.close();
  }

  /** What an `Idempotency-Key` compares. */
  toJSON() {
    return this.sha256;
  }
}
