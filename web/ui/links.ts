/** An address ends at a space, a quote or a mark that could disguise it. */
const REST = String.raw`[^\s<>"“”\\\p{Cf}、。，]`;
const CANDIDATE = new RegExp(
  String.raw`(?<![\p{sc=Latin}\p{N}@./_-])(?:https?://|www\.|(?:[a-z\d-]{1,63}\.){1,4}(?:(?:com|org|net|gov|edu)(?![\w@-]|\.\w)|[a-z]{2,6}(?=/\w)))${REST}*`,
  'giu',
);

const count = (text: string, bracket: string) => text.split(bracket).length;

/** Without the punctuation of the sentence around it. A bracket that it opened itself stays. */
function withoutEnding(candidate: string): string {
  let text = candidate;
  for (let left = 10; left > 0; left--) {
    const last = text.slice(-1);
    const opener = { ')': '(', ']': '[' }[last];
    if (opener ? count(text, opener) >= count(text, last) : !/[.,;:!?'’*…]/.test(last)) break;
    text = text.slice(0, -1);
  }
  return text;
}

/** Null unless the host that it leads to is the one that it shows: not `bank.com@evil.example`, nor look-alike letters. */
function hrefOf(text: string): string | null {
  try {
    const url = new URL(/^https?:\/\//i.test(text) ? text : `https://${text}`);
    const shown = /^(?:https?:\/\/)?([^/?#]*)/i.exec(text)?.[1]?.replace(/:\d+$/, '');
    return shown?.toLowerCase() === url.hostname ? url.href : null;
  } catch {
    return null;
  }
}

/** Text in pieces that join up to the same text, with the web addresses apart. */
export function linksIn(text: string): { text: string; href?: string }[] {
  const pieces = [];
  let done = 0;
  for (const { 0: candidate, index } of text.matchAll(CANDIDATE)) {
    const address = withoutEnding(candidate);
    const href = address.includes('.') && hrefOf(address);
    if (!href) continue;
    pieces.push({ text: text.slice(done, index) }, { text: address, href });
    done = index + address.length;
  }
  return [...pieces, { text: text.slice(done) }];
}
