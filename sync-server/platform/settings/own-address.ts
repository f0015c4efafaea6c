import type Koa from 'koa';
import type { Settings } from './settings';

export const listeningUrl = ({ HOST }: Settings, port: number) =>
  `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}`;

/** A link to print for the operator. Browsers will not open the address that means "every interface". */
export function linkTo({ PUBLIC_URL }: Settings, listening: string, path: string): string {
  return new URL(path, PUBLIC_URL ?? listening.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//localhost:')).href;
}

/** For an address that goes back to the caller. Anything sent to someone else must use `PUBLIC_URL` alone. */
export const originOf = (ctx: Pick<Koa.Context, 'protocol' | 'host'>, { PUBLIC_URL }: Settings) =>
  PUBLIC_URL ? new URL(PUBLIC_URL).origin : `${ctx.protocol}://${ctx.host}`;
