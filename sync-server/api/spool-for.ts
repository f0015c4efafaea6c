import type { Duplex } from 'node:stream';
import { spooledStream } from '../platform/memory/spooled-stream';
import type { Call } from './route';

/** Room on disk for an answer, or a part of one. It goes when the answer has, or its client. */
export async function spoolFor({ ctx, services }: Pick<Call, 'ctx' | 'services'>): Promise<Duplex> {
  const spool = await spooledStream(services.settings.DATA_DIR);
  // Its writer and its reader each hear of a failure for themselves.
  spool.on('error', () => undefined);
  if (ctx.res.closed) return spool.destroy();
  ctx.res.setMaxListeners(ctx.res.getMaxListeners() + 1).once('close', () => spool.destroy());
  return spool;
}
