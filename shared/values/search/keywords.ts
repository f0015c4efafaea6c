import { cleanValue } from '../input/clean';

/** Not the inch mark of `6" pipe`. */
const QUOTED = /(?<![^ ,;])["“„«]([^"“”„«»]+)["“”»]/g;
/** Not the comma of "1,250". */
const SEPARATOR = /[;、،]|(?<!\d),|,(?!\d{3})/;

/** The keywords in one entry: `roof, gutter` and `"roof" "gutter"` are two each, and `roof repair` is one. */
export function splitKeywords(typed: string): string[] {
  return cleanValue(typed.replace(/[\r\n\t]/g, ','))
    .replace(QUOTED, ',$1,')
    .split(SEPARATOR)
    .map((keyword) =>
      keyword
        .trim()
        .replace(/^['‘](.*)['’]$|^["“](.*)$/, '$1$2')
        .replace(/(?<![.!?])[.!?]+$|(?<!\d)["”]$/, '')
        .trim(),
    )
    .filter(Boolean);
}
