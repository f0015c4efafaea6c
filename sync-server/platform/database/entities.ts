import { bigint, integer, key, nullable, text } from './columns';
import { ownEntity } from './define-entity';

/** A value that the first start makes and every later process shares. */
export const GeneratedEntity = ownEntity<{ name: string; value: string }>({
  name: 'Generated',
  properties: { name: key(), value: text() },
  personal: 'It belongs to the installation.',
});

/** The table that rate-limiter-flexible expects. */
export const RateLimitEntity = ownEntity<{ key: string; points: number; expire: number | null }>({
  name: 'RateLimit',
  properties: { key: key(), points: { ...integer(), default: 0 }, expire: nullable(bigint()) },
  personal: 'It holds counts, which expire.',
});
