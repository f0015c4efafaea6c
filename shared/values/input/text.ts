import * as z from 'zod/mini';
import { cleanValue } from './clean';
import { fold } from './fold';
import { Problem, reading } from './reading';

const LONE_SURROGATE = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/g;
const CONTROL = /(?![\n\t])\p{Cc}/gu;
const INVISIBLE = /^[\s\p{Cc}\p{Default_Ignorable_Code_Point}]*$/u;

/** PostgreSQL can store neither NUL nor half a surrogate pair. */
export function cleanText(typed: string): string {
  if (INVISIBLE.test(typed)) return '';
  return typed.replace(/\r\n?/g, '\n').replace(CONTROL, '').replace(LONE_SURROGATE, '\ufffd').trim();
}

export function textValue(label: string) {
  return z.string({
    error: ({ input }) => (input == null ? `${label} is required.` : `${label} must be text.`),
  });
}

interface TextRule {
  max: number;
  optional?: boolean;
}

function checked(label: string, value: string, { max, optional }: TextRule): string | Problem {
  if (!value && !optional) return new Problem(`${label} is required.`);
  if (value.length <= max) return value;
  const count = (n: number) => n.toLocaleString('en-US');
  return new Problem(`${label} can have at most ${count(max)} characters. This has ${count(value.length)}.`);
}

/** For the API's description. The length is checked once the text is clean. */
const sized = (label: string, { max }: TextRule) =>
  textValue(label).register(z.globalRegistry, { maxLength: max });

export function paragraphs(label: string, rule: TextRule) {
  return reading(sized(label, rule), (typed) => checked(label, cleanText(typed), rule));
}

export function line(label: string, rule: TextRule) {
  return reading(sized(label, rule), (typed) =>
    checked(label, cleanText(typed).replace(/[\n\t]+/g, ' '), rule),
  );
}

/** A name or a keyword: a line that is compared with others, and so is cleaned as a parsed value is. */
export function term(label: string, rule: TextRule) {
  return reading(sized(label, rule), (typed) => checked(label, cleanValue(typed), rule));
}

/** Text that a program made and a person may have pasted, such as a token. */
export const pasted = (label: string) => textValue(label).check(z.overwrite<string>(cleanValue));

/** Without blanks or repeats. */
export function distinct<Item extends string>(items: Item[]): Item[] {
  const firsts = new Map<string, Item>();
  for (const value of items) if (value && !firsts.has(fold(value))) firsts.set(fold(value), value);
  return [...firsts.values()];
}

export function listOf<Item extends string>(label: string, item: z.ZodMiniType<Item, string>, max: number) {
  return reading(z.array(item, { error: `${label} must be a list.` }), (items) => {
    const list = distinct(items);
    return list.length > max ? new Problem(`${label} can have at most ${max} entries.`) : list;
  });
}

export function flag(label: string) {
  return z.boolean({ error: `${label} must be true or false.` });
}
