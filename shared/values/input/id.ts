import * as z from 'zod/mini';
import { textValue } from './text';

export const ID_PATTERN = /^[\w-]{1,40}$/;

/** Ids are random and made by whoever makes the thing, so that a device needs no network for one. */
export function id(label: string) {
  return textValue(label).check(z.regex(ID_PATTERN, `${label} is not a valid id.`));
}

export function count(label: string) {
  const error = `${label} must be a whole number.`;
  return z.int({ error }).check(z.gte(0, error), z.lte(2 ** 31 - 1, error));
}
