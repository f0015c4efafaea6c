import type { NotSentEntry } from '../store/replica';
import { momentOf, typedMoment } from './moment-field';

/** When an offer must arrive by and how long it stands, as typed. */
export interface ShelfLifeValues {
  sendBy: string;
  validUntil: string;
}

export const NO_SHELF_LIFE: ShelfLifeValues = { sendBy: '', validUntil: '' };

/** Stands for a date with no time. The browser reports that as empty, which would drop the condition unseen. */
export const HALF_TYPED = 'half-typed';

const read = (typed: string) => (typed === HALF_TYPED ? typed : momentOf(typed));

/** The two fields as a mutation takes them. One that is left out stays out, and an empty one clears the time. */
export const shelfLifeInput = ({ sendBy, validUntil }: Partial<ShelfLifeValues>) => ({
  sendBy: sendBy ? read(sendBy) : undefined,
  validUntil: validUntil === undefined ? undefined : read(validUntil),
});

/** Refused work with its times as the fields hold them, for a form to start from. */
export function withTypedShelfLife<Entry extends NotSentEntry>(entry: Entry | undefined): Entry | undefined {
  if (!entry) return entry;
  const times = Object.entries(entry.input).filter(([name]) => name in NO_SHELF_LIFE);
  const typed = times.map(([name, at]) => [name, typedMoment(at as number | null)] as const);
  return { ...entry, input: { ...entry.input, ...Object.fromEntries(typed) } };
}
