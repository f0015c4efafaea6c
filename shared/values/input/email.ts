import { cleanValue } from './clean';
import { Problem, reading, textValue } from './fields';
import { LIMITS } from './limits';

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

const ADDRESS = /^[^\s@<>,;"]+@[^\s@<>,;".]+(\.[^\s@<>,;".]+)+$/;

/** What no mail can be sent to. An older account may have it, and can still log in. */
const UNDELIVERABLE = /[:()[\]\\]|^\.|\.[.@]|@.*[^\p{L}\p{M}\p{N}\p{Join_Control}.-]/u;

const notValid = (cause = '') =>
  new Problem(`Enter a valid email address, such as name@example.com. ${cause}`.trim());

export function readEmail(typed: string): string | Problem {
  const address = cleanEmail(typed);
  if (!address) return new Problem('Email is required.');
  if (address.length > LIMITS.email) return new Problem(`Email can have at most ${LIMITS.email} characters.`);
  if (ADDRESS.test(address)) return address;
  if (/@.*@/.test(address)) return notValid('This has more than one @.');
  if (!address.includes('@')) return notValid('This has no @.');
  if (address.includes(' ')) return notValid('This has a space in it.');
  return notValid(address.includes(',') ? 'This has a comma in it.' : '');
}

export const email = reading(textValue('Email'), (typed): string | Problem => {
  const address = readEmail(typed);
  return typeof address === 'string' && UNDELIVERABLE.test(address) ? notValid() : address;
});
