import { extname } from 'node:path';
import { send } from '@koa/send';
import type Koa from 'koa';

/** Serves the built app. A path with no extension is a screen, and gets the shell. */
export function serveWebApp(root: string): Koa.Middleware {
  return async (ctx) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') ctx.throw(405);
    const isFile = /^\.(js|css|html|json|webmanifest|png|svg|ico|woff2|txt|map)$/.test(extname(ctx.path));
    ctx.vary('Accept-Encoding');
    await send(ctx, isFile ? ctx.path : '/index.html', { root });
    // Only the assets have their content's hash in their names.
    ctx.set(
      'Cache-Control',
      isFile && ctx.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    );
  };
}
