import { EntitySchema } from '@mikro-orm/core';
import { bigint, integer, key, nullable, text } from './columns';

/** A value that the first start makes and every later process shares. */
export const GeneratedEntity = new EntitySchema<{ name: string; value: string }>({
  name: 'Generated',
  properties: { name: key(), value: text() },
});

/** The table that rate-limiter-flexible expects. */
export const RateLimitEntity = new EntitySchema<{ key: string; points: number; expire: number | null }>({
  name: 'RateLimit',
  properties: { key: key(), points: { ...integer(), default: 0 }, expire: nullable(bigint()) },
});
