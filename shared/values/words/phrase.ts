import type { Cents } from '../money/money';
import type { Instant } from '../time/time';

/** `shared/words/say.ts` adds every code. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It is filled by declaration merging.
export interface Codes {}

export type Code = keyof Codes;

/** A text is what someone wrote, and is shown as it is. The rest are written in the reader's language. */
export type Value =
  | string
  | number
  | Phrase
  | { cents: Cents }
  | { day: string }
  | { moment: Instant; timeZone: string }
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
