import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Router, type RouterContext } from '@koa/router';
import type Koa from 'koa';
import type { FileSize } from '../../../shared/domain/files/file';
import { AS_VISITOR } from '../../../shared/domain/public-pages/paths';
import { MINUTE } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import { CONNECT_MS } from '../../platform/database/connection';
import { isOutage } from '../../platform/database/outage';
import { ApiError } from '../../platform/http/api-error';
import { originOf } from '../../platform/settings/own-address';
import { languageOf, readerIn } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { atMost } from '../../api/at-most';
import { FileEntity } from '../files/entities';
import { storageKey } from '../files/receive';
import type { Content, PublicPage, View } from './define-page';
import { framed, LANGUAGES } from './frame';
import { busyPage, gonePage } from './problem-page';
import { keepRecent } from './recent';
import { sharedReads } from './shared-reads';
import { listedPaths, robots, sitemap } from './sitemap';

/** In a minute, from one address. */
export const PUBLIC_LIMITS = { pages: 300, photos: 1500, nearby: 60, sitemap: 20 };

const CACHE_BYTES = 64 * 2 ** 20;

/** The rest of the database's connections stay free for members. */
const CONNECTIONS = 2;

export function countVisit({ meter }: Services, kind: keyof typeof PUBLIC_LIMITS, address: string): void {
  const amount = PUBLIC_LIMITS[kind];
  const message = phrase('limit.requests', { amount });
  meter.take({ name: `public-${kind}`, amount, windowMs: MINUTE, message }, address);
}

const digestOf = (value: unknown) =>
  createHash('sha256')
    .update(JSON.stringify([value]))
    .digest('base64url');

const noPhoto = () => new ApiError(404, 'not-found', phrase('file.not-found'));

interface Body {
  plain: Buffer;
  gzipped?: Buffer;
  etag: string;
}

const textBody = async (text: string): Promise<Body> => ({
  plain: Buffer.from(text),
  gzipped: await promisify(gzip)(text),
  etag: `W/"${digestOf(text)}"`,
});

function send(ctx: Koa.Context, type: string, { plain, gzipped, etag }: Body, status = 200): void {
  const zipped = gzipped && ctx.acceptsEncodings('gzip', 'identity') === 'gzip';
  ctx.vary('Accept-Encoding');
  if (zipped) ctx.set('Content-Encoding', 'gzip');
  ctx.status = status;
  ctx.type = type;
  ctx.body = zipped ? gzipped : plain;
  if (status !== 200) return;
  // No shared cache may keep it, and a browser asks before it shows its own copy.
  ctx.set('Cache-Control', 'private, no-cache');
  ctx.etag = etag;
  if (ctx.fresh) ctx.status = 304;
}

const queryFor = ({ query = [] }: PublicPage, ctx: Koa.Context) =>
  Object.fromEntries([...new URLSearchParams(ctx.querystring)].filter(([name]) => query.includes(name)));

/** Answers visitors, before any session is read. What it leaves is the app's. */
export function servePublicPages(services: Services, webRoot: string, pages: PublicPage[]): Koa.Middleware {
  const router = new Router({ sensitive: true });
  const inTurn = atMost(CONNECTIONS, CONNECT_MS);
  const reads = sharedReads<{ shown: unknown; digest: string }>();
  const listings = sharedReads<{ paths: string[]; digest: string }>();
  const bodies = keepRecent<Body>(CACHE_BYTES, ({ plain, gzipped }) => plain.length + (gzipped?.length ?? 0));

  function find(page: PublicPage, ctx: RouterContext) {
    const named = Object.entries(ctx.params).filter(([name]) => page.path.includes(`:${name}`));
    const params = { ...queryFor(page, ctx), ...Object.fromEntries(named) };
    return reads(JSON.stringify([page.path, params]), async () => {
      // PostgreSQL refuses a NUL in a text.
      const isText = !Object.values(params).join().includes('\0');
      const shown = isText ? await inTurn(() => page.find(services, params)) : undefined;
      return { shown, digest: digestOf(shown) };
    });
  }

  async function draw(page: PublicPage, ctx: Koa.Context, key: string, render: (view: View) => Content) {
    const chosen = LANGUAGES.find((code) => code === ctx.query.lang);
    const language = chosen ?? languageOf(ctx);
    const [origin, path] = [originOf(ctx, services.settings), ctx.path.replace(/(?<=.)\/$/, '')];
    const { current: site, revision } = services.site;
    const view: View = {
      ...readerIn(language, services.site),
      language,
      site,
      origin,
      url: origin + path + (chosen ? `?lang=${chosen}` : ''),
      photo: ({ id }, size = 'full') => `${path}/photos/${id}${size === 'full' ? '' : '/thumbnail'}`,
    };
    const query = { ...queryFor(page, ctx), ...(AS_VISITOR in ctx.query && { [AS_VISITOR]: '1' }) };
    const isDemo = services.sampleAccounts.length > 0;
    return bodies(digestOf([key, view.url, query, language, revision]), async () =>
      textBody(
        framed(render(view), view, {
          built: await readFile(join(webRoot, 'index.html'), 'utf8'),
          withApp: page.withApp,
          isDemo,
          path,
          query,
        }),
      ),
    );
  }

  async function servePage(page: PublicPage, ctx: RouterContext) {
    countVisit(services, 'pages', ctx.ip);
    const { shown, digest } = await find(page, ctx);
    const body = await draw(
      page,
      ctx,
      digest,
      shown === undefined ? gonePage : (view) => page.render(shown, view),
    );
    send(ctx, 'html', body, shown === undefined ? 404 : 200);
  }

  async function askToWait(page: PublicPage, ctx: RouterContext, error: unknown) {
    if (!(error instanceof ApiError && error.status === 429) && !isOutage(error)) throw error;
    const { status, details } =
      error instanceof ApiError ? error : { status: 503, details: { retryAfter: 5 } };
    ctx.set('Retry-After', String(details.retryAfter));
    send(ctx, 'html', await draw(page, ctx, 'busy', busyPage), status);
  }

  async function readPhoto(id: string, size: FileSize): Promise<Body> {
    const file = await inTurn(() =>
      services.reader.em().findOne(FileEntity, { id, status: 'ready', kind: 'image', isDocument: false }),
    );
    const plain = file && (await services.storage.get(storageKey(file, size)));
    if (!plain) throw noPhoto();
    return { plain, etag: `"${digestOf([id, size])}"` };
  }

  async function servePhoto(page: PublicPage, ctx: RouterContext, size: FileSize) {
    countVisit(services, 'photos', ctx.ip);
    const { shown } = await find(page, ctx);
    const photo = shown !== undefined && page.photos?.(shown).find(({ id }) => id === ctx.params.photoId);
    if (!photo) throw noPhoto();
    const body = await bodies(`${photo.id} ${size}`, () => readPhoto(photo.id, size));
    // Some apps draw a link's preview straight from here.
    ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
    send(ctx, 'image/jpeg', body);
  }

  router.use((ctx, next) => {
    ctx.set('Cache-Control', 'no-store');
    return next();
  });
  for (const page of pages) {
    router.get(page.path, async (ctx, next) => {
      ctx.vary('Cookie, Accept-Language');
      // The cookie is not looked up. If its login has ended, the app sends its holder back as a visitor.
      if (services.sessions.loginIdIn(ctx.cookies) && !(AS_VISITOR in ctx.query)) await next();
      else await servePage(page, ctx).catch((error: unknown) => askToWait(page, ctx, error));
    });
    if (!page.photos) continue;
    router.get(`${page.path}/photos/:photoId`, (ctx) => servePhoto(page, ctx, 'full'));
    router.get(`${page.path}/photos/:photoId/thumbnail`, (ctx) => servePhoto(page, ctx, 'thumbnail'));
  }
  router.get('/sitemap.xml', async (ctx) => {
    countVisit(services, 'sitemap', ctx.ip);
    const origin = originOf(ctx, services.settings);
    const { paths, digest } = await listings('all', async () => {
      const listed = await inTurn(() => listedPaths(services, pages));
      return { paths: listed, digest: digestOf(listed) };
    });
    send(ctx, 'xml', await bodies(`${origin} ${digest}`, () => textBody(sitemap(origin, paths))));
  });
  router.get('/robots.txt', (ctx) => {
    ctx.body = robots(originOf(ctx, services.settings));
  });
  return router.routes() as Koa.Middleware;
}
