/** A draft's key begins with the name of its form, which is mostly that of a mutation. */
export const formOf = (key: string) => key.replace(/:.*/, '');

/** Ids, an item's kind, the terms that a bid was written against, and what the form began with. */
const NOT_TYPED = /^(id|item|kind|photo|seen|was)$|Ids?$/;

const fieldsOf = (value: unknown): [string, unknown][] =>
  Object.entries(Object(value) as object).filter(([field]) => !NOT_TYPED.test(field));

/** The text in a draft, whatever shape its form gave it. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() ? [value] : [];
  return fieldsOf(value).flatMap(([, inner]) => textsIn(inner));
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

const wordsOf = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** Two words in a row, a number, or a word that is a whole text. Any other single word may have been typed anew. */
function tracesOf(text: string): string[] {
  const words = wordsOf(text);
  const alone = words.filter((word) => words.length === 1 || /\d/.test(word));
  return [...alone, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)];
}

/** With an ellipsis for each passage that was there before. Nothing if no word is new. */
function without(text: string, prefilled: string[]): string[] {
  if (prefilled.includes(text)) return [];
  const traces = new Set(prefilled.flatMap(tracesOf));
  const words = wordsOf(text);
  const old = words.map((word, at) =>
    [word, `${words[at - 1]} ${word}`, `${word} ${words[at + 1]}`].some((trace) => traces.has(trace)),
  );
  if (!old.includes(true)) return [text];
  if (!old.includes(false)) return [];
  let at = 0;
  return [text.replace(WORD, (word) => (old[at++] ? '…' : word)).replace(/…([^\p{L}\p{N}]*…)+/gu, '…')];
}

/** What the user typed into a draft: its text, less what each field began with, which a form keeps as `was`. */
export function typedIn(value: unknown, prefilled: string[] = []): string[] {
  if (typeof value === 'string') return value.trim() ? without(value, prefilled) : [];
  const { was } = Object(value) as { was?: Record<string, unknown> };
  return fieldsOf(value).flatMap(([field, inner]) => typedIn(inner, was ? textsIn(was[field]) : prefilled));
}
