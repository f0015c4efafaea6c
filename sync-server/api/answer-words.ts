import type Koa from 'koa';
import type { Value } from '../../shared/values/words/phrase';
import { say } from '../../shared/words/say';
import { readerFor } from '../platform/words/readers';

export const wordsFor = (ctx: Koa.Context) => (value: Value) => say(value, readerFor(ctx));

/** An answer that is kept for a repeat keeps its codes, since the repeat may ask for another language. */
export const keepUnworded = (unworded: Value) => ({ unworded });

export const wordKept = (ctx: Koa.Context, body: unknown): unknown =>
  JSON.parse(JSON.stringify(body), (_, part: Partial<ReturnType<typeof keepUnworded>> | null) =>
    part?.unworded === undefined ? part : wordsFor(ctx)(part.unworded),
  );
