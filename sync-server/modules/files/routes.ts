import type { IncomingMessage } from 'node:http';
import { nanoid } from 'nanoid';
import * as z from 'zod/mini';
import { attachmentAnswer, uploadAddressAnswer } from '../../../shared/domain/files/answers';
import { attachmentOf, filePath, type FileSize } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { refuse } from '../../../shared/values/refusals/refusal';
import { pathId, queryOf } from '../../api/inputs';
import { fileAs } from '../../api/raw-answers';
import { memberIdIn, memberRoute, routesFor } from '../../api/route';
import { ApiError, found } from '../../platform/http/api-error';
import { originOf } from '../../platform/settings/own-address';
import { checkCaller } from '../../sync/caller';
import { findVisibleFile } from './access';
import { presentAttachment } from './present';
import { receive, refuseUpload, storageKey } from './receive';
import { uploaderOf, uploadToken } from './upload-token';

const FILE_NOT_FOUND = refuse('not-found', 'File not found.');

/** Null when it is over the limit. What is left of such a body is read and thrown away. */
async function readBytes(request: IncomingMessage): Promise<Buffer | null> {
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

const uploaderRoute = routesFor({
  who: 'a member, or the holder of an uploadURL',
  cookie: 'optional',
  admit(ctx, services) {
    const { id } = ctx.params as { id: string };
    const [fileId, query] = [pathId(id, FILE_NOT_FOUND), queryOf(ctx)];
    const ownerId = query.token ? uploaderOf(services, fileId, query.token) : memberIdIn(ctx);
    if (query.userId)
      checkCaller({ ...query, protocol: Number(query.protocol) }, ownerId, services.installation.id);
    return ownerId;
  },
});

const download = (address: `GET /${string}`, summary: string, size: FileSize) =>
  memberRoute(address, summary, {
    answer: fileAs('image/jpeg', 'application/pdf'),
    // No browser cache: it would outlive a sign-out and a change of privacy. The app keeps its own.
    async handle({ ctx, services: { reader, storage }, userId, params }) {
      const file = found(
        await findVisibleFile(reader, userId, pathId(params.id, FILE_NOT_FOUND)),
        FILE_NOT_FOUND,
      );
      const bytes = found(await storage.get(storageKey(file, size)), FILE_NOT_FOUND);
      if (file.kind === 'pdf') ctx.attachment(file.name);
      ctx.type = file.kind === 'pdf' ? 'application/pdf' : 'image/jpeg';
      return bytes;
    },
  });

export const fileRoutes = [
  memberRoute('POST /api/objects/upload', 'Get an uploadURL', {
    answer: uploadAddressAnswer,
    handle({ ctx, services, userId }) {
      const id = nanoid();
      return {
        id,
        uploadURL: `${originOf(ctx, services.settings)}${filePath(id)}?token=${uploadToken(services, id, userId)}`,
      };
    },
  }),
  uploaderRoute('PUT /api/objects/:id', 'Upload a file, with the uploadURL’s token or the cookie', {
    query: z.partial(z.object({ token: z.string(), name: z.string() })),
    body: {
      mediaType: 'application/octet-stream',
      receive: (ctx) => readBytes(ctx.req).catch(() => ctx.throw(400)),
    },
    answer: attachmentAnswer,
    resumable: true,
    async handle({ services, userId, params, query, body }) {
      const target = { id: pathId(params.id, FILE_NOT_FOUND), ownerId: userId };
      if (body)
        return presentAttachment(attachmentOf(await receive(services, target, body, query.name ?? '')));
      const limit = `A file can be at most ${FILE_LIMITS.bytes / 2 ** 20} MB.`;
      return refuseUpload(services, target, new ApiError(413, 'too-large', limit));
    },
  }),
  download('GET /api/objects/:id', 'A file', 'full'),
  download('GET /api/objects/:id/thumbnail', 'A photo’s thumbnail', 'thumbnail'),
];
