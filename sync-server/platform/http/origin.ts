import type Koa from 'koa';
import type { Settings } from '../settings/settings';

/** For an address that goes back to the caller. Anything sent to someone else must use `PUBLIC_URL` alone. */
export const originOf = (ctx: Pick<Koa.Context, 'protocol' | 'host'>, { PUBLIC_URL }: Settings) =>
  PUBLIC_URL ? new URL(PUBLIC_URL).origin : `${ctx.protocol}://${ctx.host}`;
