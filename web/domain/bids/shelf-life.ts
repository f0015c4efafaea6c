import type { NotSentEntry } from '../../replica/replica';
import { momentInput, typedMoment } from '../time/typed-moment';

/** When an offer must arrive by and how long it stands, as typed. */
export interface ShelfLifeValues {
  sendBy: string;
  validUntil: string;
}

export const NO_SHELF_LIFE: ShelfLifeValues = { sendBy: '', validUntil: '' };

/** The two fields as a mutation takes them. One that is left out stays out, and an empty one clears the time. */
export const shelfLifeInput = ({ sendBy, validUntil }: Partial<ShelfLifeValues>) => ({
  sendBy: sendBy ? momentInput(sendBy) : undefined,
  validUntil: validUntil === undefined ? undefined : momentInput(validUntil),
});

/** Refused work with its times as the fields hold them, for a form to start from. */
export function withTypedShelfLife<Entry extends NotSentEntry>(entry: Entry | undefined): Entry | undefined {
  if (!entry) return entry;
  const times = Object.entries(entry.input).filter(([name]) => name in NO_SHELF_LIFE);
  const typed = times.map(([name, at]) => [name, typedMoment(at as number | null)] as const);
  return { ...entry, input: { ...entry.input, ...Object.fromEntries(typed) } };
}
