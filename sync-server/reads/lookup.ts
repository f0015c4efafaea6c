import type * as z from 'zod/mini';
import type { Viewed } from '../../shared/model/collections';
import type { lookupQuery } from '../../shared/sync/lookup';
import { findMessages } from './messages';
import { aggregatesOf, type Reader } from './reader';

const WINDOW = { limit: 100, offset: 0 };

/** The REST reads, in the shapes that the feeds use. */
export async function lookUp(
  reader: Reader,
  userId: string,
  query: z.output<typeof lookupQuery>,
): Promise<{ rows: Viewed[]; more: boolean }> {
  if (query.kind !== 'messages') return { rows: await reader.see(userId, [query]), more: false };
  const { ids, more } = await findMessages(reader, userId, query, WINDOW);
  return { rows: await reader.see(userId, aggregatesOf('message', ids)), more };
}
