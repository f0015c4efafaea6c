import type { Options } from './options';
import { Problem, reading } from './reading';
import { textValue } from './text';

function find<Label extends string>(label: string, from: Options<Label>, typed: string): Label | Problem {
  return from.find(typed) ?? new Problem(`${label} must be one of: ${from.labels.join(', ')}.`);
}

export function choice<Label extends string>(label: string, from: Options<Label>) {
  return reading(textValue(label), (typed) =>
    typed.trim() ? find(label, from, typed) : new Problem(`${label} is required.`),
  );
}

export function optionalChoice<Label extends string>(label: string, from: Options<Label>) {
  return reading(textValue(label), (typed): Label | '' | Problem =>
    typed.trim() ? find(label, from, typed) : '',
  );
}
