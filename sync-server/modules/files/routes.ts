import type { IncomingMessage } from 'node:http';
import { Router } from '@koa/router';
import { nanoid } from 'nanoid';
import { attachmentOf, filePath, type FileSize } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { refuse } from '../../../shared/values/refusals/refusal';
import { ApiError } from '../../platform/http/api-error';
import { originOf } from '../../platform/http/origin';
import { found, pathId, queryOf } from '../../api/inputs';
import { signedInRouter, signInFirst, type SignedInContext } from '../../api/access';
import { sessionUserId } from '../../platform/sessions/sessions';
import { checkCaller } from '../../sync/caller';
import type { Services } from '../../sync/services';
import { findVisibleFile } from './access';
import { presentAttachment } from './present';
import { receive, refuseUpload, storageKey } from './receive';
import { uploaderOf, uploadToken } from './upload-token';

const FILE_NOT_FOUND = refuse('not-found', 'File not found.');

/** Null when it is over the limit. What is left of such a body is read and thrown away. */
async function readBody(request: IncomingMessage): Promise<Buffer | null> {
  if (Number(request.headers['content-length']) > FILE_LIMITS.bytes) return null;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((length += chunk.length) > FILE_LIMITS.bytes) break;
    chunks.push(chunk);
  }
  request.resume();
  return length > FILE_LIMITS.bytes ? null : Buffer.concat(chunks);
}

/** It reads its own body, so it comes before the JSON parser. */
export function uploadRoute(services: Services) {
  return new Router<{ userId: string }>().put('/api/objects/:id', async (ctx) => {
    const id = pathId(ctx, FILE_NOT_FOUND);
    const query = queryOf(ctx);
    const ownerId = query.token ? uploaderOf(services, id, query.token) : sessionUserId(ctx);
    if (!ownerId) throw signInFirst();
    if (query.userId)
      checkCaller({ ...query, protocol: Number(query.protocol) }, ownerId, services.installation.id);

    const bytes = await readBody(ctx.req).catch(() => ctx.throw(400));
    const tooLarge = new ApiError(
      413,
      'too-large',
      `A file can be at most ${FILE_LIMITS.bytes / 2 ** 20} MB.`,
    );
    const file = await (bytes
      ? receive(services, { id, ownerId }, bytes, query.name ?? '')
      : refuseUpload(services, { id, ownerId }, tooLarge));
    ctx.body = presentAttachment(attachmentOf(file));
  });
}

export function fileRoutes(services: Services) {
  const { reader, storage, settings } = services;
  const router = signedInRouter('/api/objects');

  async function serve(ctx: SignedInContext, size: FileSize) {
    const file = found(
      await findVisibleFile(reader, ctx.state.userId, pathId(ctx, FILE_NOT_FOUND)),
      FILE_NOT_FOUND,
    );
    // No browser cache: it would outlive a sign-out and a change of privacy. The app keeps its own.
    ctx.body = found(await storage.get(storageKey(file, size)), FILE_NOT_FOUND);
    if (file.kind === 'pdf') ctx.attachment(file.name);
    ctx.type = file.kind === 'pdf' ? 'application/pdf' : 'image/jpeg';
  }

  router.post('/upload', (ctx) => {
    const id = nanoid();
    const token = uploadToken(services, id, ctx.state.userId);
    ctx.body = { id, uploadURL: `${originOf(ctx, settings)}${filePath(id)}?token=${token}` };
  });
  router.get('/:id', (ctx) => serve(ctx, 'full'));
  router.get('/:id/thumbnail', (ctx) => serve(ctx, 'thumbnail'));
  return router;
}
