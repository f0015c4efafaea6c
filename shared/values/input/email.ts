import { phrase, sentences, type Phrase } from '../words/phrase';
import { cleanValue } from './clean';
import { Problem, reading, required, textValue } from './fields';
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

const LABEL = phrase('field.email');

const notValid = (...cause: Phrase[]) => new Problem(sentences(phrase('email.not-valid'), ...cause));

export function readEmail(typed: string): string | Problem {
  const address = cleanEmail(typed);
  if (!address) return new Problem(required(LABEL));
  if (address.length > LIMITS.email)
    return new Problem(phrase('input.too-long', { field: LABEL, max: LIMITS.email }));
  if (ADDRESS.test(address)) return address;
  if (/@.*@/.test(address)) return notValid(phrase('email.two-ats'));
  if (!address.includes('@')) return notValid(phrase('email.no-at'));
  if (address.includes(' ')) return notValid(phrase('email.space'));
  return address.includes(',') ? notValid(phrase('email.comma')) : notValid();
}

export const email = reading(textValue(LABEL), (typed): string | Problem => {
  const address = readEmail(typed);
  return typeof address === 'string' && UNDELIVERABLE.test(address) ? notValid() : address;
});
