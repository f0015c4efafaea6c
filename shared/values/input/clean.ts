const JOINER = String.raw`[\p{Join_Control}\p{Variation_Selector}\u180e\u{e0020}-\u{e007f}]`;

const UNSEEN = new RegExp(
  String.raw`(?!${JOINER}|\s)[\p{Default_Ignorable_Code_Point}\p{Cc}\ufff9-\ufffc]|\ufeff`,
  'gu',
);

/** Joiners shape emoji, Persian and the Indic scripts. After these characters they shape nothing but a keycap. */
const IDLE_JOINERS = new RegExp(
  String.raw`(^|[\u0300-\u036f\p{ASCII}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])${JOINER}+(?!\u20e3)`,
  'gu',
);

/** Composed one at a time, since a run of marks costs its length squared. */
const ACCENTED = /\P{M}\p{M}{1,8}/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const OTHER_DIGIT = /(?![0-9])\p{Nd}/gu;

const digitValues = new Map<string, string>();

/** Unicode lays out every set of digits in a row, from zero to nine. */
function digitValue(digit: string): string {
  const known = digitValues.get(digit);
  if (known) return known;
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  digitValues.set(digit, String((code - zero) % 10));
  return digitValue(digit);
}

/**
 * A value that is about to be parsed, as it looks on screen: without invisible marks, with plain digits and single
 * plain spaces. Not for prose or passwords. It is not NFKC, which would turn 10² into 102.
 */
export function cleanValue(typed: string | number): string {
  // Spares a page that has no filters from compiling the patterns.
  if (typed === '') return '';
  return String(typed)
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(UNSEEN, '')
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(OTHER_DIGIT, digitValue)
    .replace(/[\s\u2800]/g, ' ')
    .replace(IDLE_JOINERS, '$1')
    .replace(ACCENTED, (letter) => letter.normalize('NFC'))
    .replace(/ +/g, ' ')
    .trim();
}
