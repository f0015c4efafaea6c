import type { Term } from './term';

/** `shared/words/say.ts` adds every code. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It is filled by declaration merging.
export interface Codes {}

export type Code = keyof Codes;

/** A text is what someone wrote, and is shown as it is. The rest are written in the reader's language. */
export type Value =
  | string
  | number
  | Phrase
  | Term
  | { cents: number }
  | { day: string }
  | { moment: number; timeZone: string }
  | { list: Value[] }
  | { all: Value[] }
  | { any: Value[] };

/** What a rule has to say, as it is stored and sent. A code that has been stored is never renamed. */
export interface Phrase {
  code: Code;
  values?: Record<string, Value>;
}

export const phrase = (code: Code, values?: Phrase['values']): Phrase =>
  values ? { code, values } : { code };

/** Words that are no code: what someone wrote, or what an earlier release stored. */
export const asWritten = (text: string) => phrase('as-written', { text });

/** A phrase, or a text that is shown as it is: one that a screen has worded, or that an earlier release stored. */
export type Said = Phrase | string;

/** Whole sentences, one after another. */
export const sentences = (...all: Said[]) => phrase('sentences', Object.fromEntries(all.entries()));

/** Each on a line of its own, without the empty ones. */
export const lines = (...all: Said[]) => phrase('lines', Object.fromEntries(all.filter(Boolean).entries()));

export const codeOf = (said: Said) => (typeof said === 'string' ? undefined : said.code);
