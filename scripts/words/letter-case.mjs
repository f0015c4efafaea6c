const SMALL_WORDS = new Set('a an the and or but as at by for in of on to with from per'.split(' '));
/** They keep their capitals in sentence case. */
const NAMES =
  /\b(Task (Doer|Creator)s?|Stripe|Twilio|Venmo|PayPal|Cash App|Zelle|Safari|Excel|Today|Home Screen|Terms of Service|Privacy Policy|English|Spanish|I)\b/g;

/** A message's words, with a digit for each value and without what only looks like a word. @param {string} id */
const wordsOf = (id) =>
  id
    .replace(/^[a-z-]+::/, '')
    .replace(/\{[^{}]*\}|\(.*\)/g, '0')
    .split(' ');

/** A sentence, or a message with cases, is left to its writer. @param {string} id */
const isName = (id) => !/^\{|[.?!]$|[.?!:·] |, (plural|select),/.test(id);

/** @param {string} id */
function isTitleCase(id) {
  const words = wordsOf(id);
  const mayBeSmall = (/** @type {string} */ word, /** @type {number} */ at) =>
    SMALL_WORDS.has(word) && at > 0 && at < words.length - 1;
  return !isName(id) || words.every((word, at) => !/^[a-z]/.test(word) || mayBeSmall(word, at));
}

/** @param {string} id */
const isSentenceCase = (id) =>
  !isName(id) || wordsOf(id.replace(NAMES, '0')).every((word, at) => at === 0 || !/^[A-Z][a-z]/.test(word));

const IN_TITLE_CASE =
  /^(Button|ButtonLink|OnlineButton|MenuItem|(?!Icon|RemoveFile)\w*Button\.label|\w+\.(submit|save|cancel)Label|Page\.title)$/;
const IN_SENTENCE_CASE =
  /^(h2|h3|Badge|\w*(Dialog|Section|Card|Notice|Disclosure|EmptyState|Fields)\.title|(\w*Field|\w*Group|TextArea|Checkbox|Switch|Fact\w*)\.label)$/;

/**
 * What is wrong with the case of a message, or null.
 * @param {string} place The element that holds it, as `Button`, or the prop, as `Dialog.title`.
 * @param {string} id
 */
export function caseFault(place, id) {
  if (IN_TITLE_CASE.test(place) && !isTitleCase(id)) return 'A button or a page is named in Title Case.';
  if (IN_SENTENCE_CASE.test(place) && !isSentenceCase(id)) return 'Headings and labels are in sentence case.';
  return null;
}
