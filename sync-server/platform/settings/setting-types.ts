import * as z from 'zod';

export const number = (min: number, max: number) => {
  const error = `must be a number from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, error).max(max, error);
};

export const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
