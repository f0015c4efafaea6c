import type Koa from 'koa';
import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from '../../platform/http/api-error';
import type { ByteRange } from '../../platform/storage/byte-range';

/** Sets the status and headers for a `Range`, and returns it. Several ranges, or a garbled one, get the whole file. */
export function chooseRange(ctx: Koa.Context, digest: string, length: number): ByteRange | undefined {
  const etag = `"${digest}-${length}"`;
  ctx.set({ 'Accept-Ranges': 'bytes', ETag: etag });
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(ctx.get('Range')) ?? [];
  const backwards = first && last && Number(last) < Number(first);
  if (!(first || last) || backwards || (ctx.get('If-Range') || etag) !== etag) return undefined;
  const start = first ? Number(first) : Math.max(0, length - Number(last));
  const end = first && last ? Math.min(length, Number(last) + 1) : length;
  ctx.set('Content-Range', `bytes ${start < end ? `${start}-${end - 1}` : '*'}/${length}`);
  if (start >= end) throw new ApiError(416, 'bad-range', phrase('file.bad-range', { length }));
  ctx.status = 206;
  return { start, end };
}
