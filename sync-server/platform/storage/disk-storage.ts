import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { ByteRange } from './byte-range';
import { storedName } from './stored-name';

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export class DiskStorage {
  private readonly incoming: string;

  constructor(private readonly dir: string) {
    this.incoming = join(dir, 'incoming');
  }

  async put(key: string, bytes: Buffer) {
    const path = this.pathOf(key);
    if (await mkdir(this.incoming, { recursive: true, mode: 0o700 })) await syncFolder(dirname(this.dir));
    await this.removeAbandoned();
    const draft = join(this.incoming, randomUUID());
    try {
      await writeFile(draft, bytes, { mode: 0o600, flush: true });
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    await syncFolder(this.dir);
  }

  async get(key: string, range?: ByteRange) {
    const path = this.pathOf(key);
    const reading = range ? buffer(createReadStream(path, { ...range, end: range.end - 1 })) : readFile(path);
    return reading.catch(ignoreMissing);
  }

  async remove(key: string) {
    await rm(this.pathOf(key), { force: true });
    await syncFolder(this.dir).catch(ignoreMissing);
  }

  private pathOf(key: string) {
    return join(this.dir, storedName(key));
  }

  /** A crash leaves its draft behind. A recent one may belong to another process. */
  private async removeAbandoned() {
    for (const name of await readdir(this.incoming)) {
      const path = join(this.incoming, name);
      const draft = await stat(path).catch(ignoreMissing);
      if (draft && Date.now() - draft.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { force: true });
    }
  }
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** A change of names survives a power cut only once the folder is synced, which Windows cannot do. */
async function syncFolder(path: string) {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
