import type { Value } from '../../shared/values/words/phrase';
import { say } from '../../shared/words/say';
import { reader } from './t';

/** What a rule or the server had to say, in the page's language. It brings every code's words, so not for the first script. */
export function said(value: Value): string;
export function said(value: Value | undefined): string | undefined;
export function said(value: Value | undefined) {
  return value === undefined ? undefined : say(value, reader());
}
