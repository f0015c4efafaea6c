import { cleanValue } from './clean';

/** What an address is copied with: "Pat Lee <…>", a mailto: link, brackets, quotes and the end of a sentence. */
const WRAPPINGS = [
  /^(?:[^<>@]*|"?[^\s<>]+"? ?)<([^<>]*)>$/,
  /^mailto: ?(?:\/\/)?([^?]*)(?:\?.*)?$/,
  /^(?:\((.*)\)|\[(.*)\]|["“](.*)["”]|'(.*)')$/,
  /^(.*)[.,;]$/,
];

function unwrapped(text: string): string {
  const inside = WRAPPINGS.map((wrapping) => wrapping.exec(text)).find(Boolean);
  if (!inside) return text;
  const address = inside.slice(1).join('').trim();
  return unwrapped(text.startsWith('mailto:') ? address.replace('%40', '@').replace('%2b', '+') : address);
}

/** No address comes near this, with all its wrappings. */
const LONGEST = 1000;

/** The address that was meant, in lower case, so that one address is one account however it is typed. */
export function cleanEmail(typed: string): string {
  const text = cleanValue(typed).toLowerCase().replace(/[‘’]/g, "'").replaceAll('。', '.');
  return text.length > LONGEST ? text : unwrapped(text);
}
