import * as z from 'zod/mini';
import { component } from '../../protocol/answers';

export const attachmentAnswer = component('Attachment', {
  id: z.string(),
  status: z.enum(['pending', 'ready', 'failed']),
  kind: z.nullable(z.enum(['image', 'pdf'])),
  name: z.string(),
  width: z.int(),
  height: z.int(),
  bytes: z.int(),
  url: z.string(),
  thumbnailUrl: z.nullable(z.string()),
});

export const uploadAddressAnswer = z.object({ id: z.string(), uploadURL: z.string() });

/** `file` is null until the server has all of it. */
export const uploadProgressAnswer = z.object({ received: z.int(), file: z.nullable(attachmentAnswer) });
