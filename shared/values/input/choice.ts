import * as z from 'zod/mini';
import { cleanValue } from './clean';
import type { Options } from './options';
import { Problem, reading } from './reading';
import { textValue } from './text';

function find<Label extends string>(label: string, from: Options<Label>, typed: string): Label | Problem {
  return from.find(typed) ?? new Problem(`${label} must be one of: ${from.labels.join(', ')}.`);
}

/** Examples rather than an enum, in the API's description, since other spellings are accepted too. */
const oneOf = (label: string, { labels }: Options<string>) =>
  textValue(label).register(z.globalRegistry, { examples: [...labels] });

export function choice<Label extends string>(label: string, from: Options<Label>) {
  return reading(oneOf(label, from), (typed) =>
    cleanValue(typed) ? find(label, from, typed) : new Problem(`${label} is required.`),
  );
}

export function optionalChoice<Label extends string>(label: string, from: Options<Label>) {
  return reading(oneOf(label, from), (typed): Label | '' | Problem =>
    cleanValue(typed) ? find(label, from, typed) : '',
  );
}
