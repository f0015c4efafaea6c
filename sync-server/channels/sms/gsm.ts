// GSM 03.38. One character from outside it turns a whole text into UCS-2, which holds less than half as much.
const BASIC = new Set(
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà',
);
const ESCAPED = new Set('^{}\\[~]|€');

const LOOK_ALIKES: [RegExp, string][] = [
  [/[‘’‚‛′‹›`´]/g, "'"],
  [/[“”„‟″«»]/g, '"'],
  [/[\p{Pd}−·•]/gu, '-'],
  [/…/g, '...'],
  [/×/g, 'x'],
  // The joiners stay, since Persian and Indic scripts spell with them.
  [/(?!\u200c|\u200d)\p{Cf}|\p{Variation_Selector}|\u20e3/gu, ''],
  [/[\s\p{Cc}]+/gu, ' '],
];

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;

const segmenter = new Intl.Segmenter();

export const graphemesOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment);

const isGsm = (text: string) => Array.from(text).every((char) => BASIC.has(char) || ESCAPED.has(char));

/** One line without emoji, in GSM-7 if plain punctuation and dropped accents get it there. */
export function simplify(text: string): string {
  const worded = graphemesOf(text.normalize())
    .map((grapheme) => (EMOJI.test(grapheme) ? ' ' : grapheme))
    .join('');
  const plain = LOOK_ALIKES.reduce((line, [from, to]) => line.replace(from, to), worded).trim();
  // Without its stress, "aceptó" would read as "I accept".
  const bare = plain
    .replace(/ó(?!\p{L})/gu, 'ò')
    .replace(/./gu, (char) => (isGsm(char) ? char : char.normalize('NFKD').replace(/\p{M}/gu, '')));
  return isGsm(bare) ? bare : plain;
}

/** How many texts this is billed as. A character of two units is never split between them. */
export function countSegments(text: string): number {
  const gsm = isGsm(text);
  const [alone, each] = gsm ? [160, 153] : [70, 67];
  const sizes = Array.from(text, (char) => (gsm && ESCAPED.has(char) ? 2 : char.length));
  if (sizes.reduce((sum, size) => sum + size, 0) <= alone) return 1;
  let [segments, used] = [1, 0];
  for (const size of sizes) {
    if (used + size > each) [segments, used] = [segments + 1, 0];
    used += size;
  }
  return segments;
}
