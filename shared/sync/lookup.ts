import * as z from 'zod/mini';
import { count, id } from '../input/id';
import { conversationId } from '../messages/mutations';

/** A question about rows that a device's feeds may not hold. The answer comes in the same shapes. */
export const lookupQuery = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('task'), id: id('id') }),
  z.object({ kind: z.literal('person'), id: id('id') }),
  z.object({ kind: z.literal('messages'), conversationId, before: count('before') }),
]);

export type LookupQuery = z.input<typeof lookupQuery>;

export const lookupRequest = z.object({ query: lookupQuery });
