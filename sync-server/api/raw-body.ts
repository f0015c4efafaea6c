import { SPOOL } from '../platform/memory/budgets';
import { IN_MEMORY_BYTES, Spool } from '../platform/memory/spool';
import { requireDisk } from './require-disk';
import type { Receiving } from './route';

/**
 * Receives a body onto disk, where it stays until the call has been handled. Null when it is over the limit, and what
 * is left of it is then thrown away. Of one that was cut, it is what came.
 */
export async function spoolBody(call: Receiving, limit: number): Promise<Spool | null> {
  const { ctx, services, userId = ctx.ip, afterwards } = call;
  const stated = Number(ctx.get('Content-Length') || limit);
  if (stated > limit) return null;
  afterwards(await SPOOL.claim(userId, stated));
  // Beside all the others that are on their way to the disk.
  if (stated > IN_MEMORY_BYTES) await requireDisk(services, SPOOL.held);
  const spool = new Spool(services.settings.DATA_DIR);
  afterwards(() => spool.discard());
  const chunks = ctx.req.iterator({ destroyOnReturn: false }) as AsyncIterableIterator<Buffer>;
  // A cut is no error here: `readableEnded` tells the caller.
  const next = async () => (await chunks.next().catch(() => null))?.value as Buffer | undefined;
  try {
    for (let chunk = await next(); chunk; chunk = await next()) {
      if (spool.length + chunk.length > limit) return null;
      await spool.append(chunk);
    }
    return spool;
  } finally {
    await chunks.return?.();
    ctx.req.resume();
  }
}
