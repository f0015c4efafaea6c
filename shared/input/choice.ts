import type { Options } from './options';
import { Problem, reading } from './reading';
import { textValue } from './text';

export function choice<Label extends string>(label: string, from: Options<Label>) {
  return reading(textValue(label), (typed): Label | Problem => {
    if (!typed.trim()) return new Problem(`${label} is required.`);
    return from.find(typed) ?? new Problem(`${label} must be one of: ${from.labels.join(', ')}.`);
  });
}
