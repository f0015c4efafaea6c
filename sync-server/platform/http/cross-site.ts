import type Koa from 'koa';
import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from './api-error';

/** Browsers name the page that a request comes from. A client that names none, such as curl, is no browser. */
export function refuseCrossSite(ctx: Pick<Koa.Context, 'get' | 'host'>, publicUrl: string | undefined): void {
  const site = ctx.get('Sec-Fetch-Site');
  const origin = ctx.get('Origin');
  const ours = [`http://${ctx.host}`, `https://${ctx.host}`, publicUrl && new URL(publicUrl).origin];
  if ((site && site !== 'same-origin' && site !== 'none') || (origin && !ours.includes(origin))) {
    throw new ApiError(403, 'cross-site', phrase('api.cross-site'));
  }
}
