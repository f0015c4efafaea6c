import { defineCollection } from '../../kernel/collection';
import { edited, pick } from '../../kernel/fields';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import type { RowSet } from '../../kernel/row-set';
import { LIMITS } from '../../values/input/limits';
import { milesBetween, pointOf, type FindPlace, type Placed } from '../../values/places/place';
import {
  contradicts,
  isUnit,
  namesStreet,
  remainderOf,
  says,
  type Remainder,
} from '../../values/places/remainder';
import { creatorAnd, postedBy } from './audience';
import type { Task } from './task';

const ADDRESS_FIELDS = {
  id: shown<string>(),
  streetAddress: shown(''),
  accessNotes: shown(''),
};

/** Apart from the task because only its creator and the hired doer may see it. The id is the task's. */
export type Address = RowOf<typeof ADDRESS_FIELDS>;

export const NO_ADDRESS = defaultsOf(ADDRESS_FIELDS);

/** Nearer than this, another name may be the same place: a neighbourhood for its city, or a suburb. */
const MOVE_MILES = 10;

/** Takes in a location's remainder, and overwrites nothing: beside another street, it joins the access notes. */
export function keeping(address: Address, { typed, rest }: Remainder): Address {
  const { streetAddress, accessNotes } = address;
  if (says(streetAddress, rest.join(' '))) return address;
  if (says(typed, streetAddress)) return { ...address, streetAddress: typed };
  const whole = `${typed}, ${streetAddress}`;
  if (isUnit(streetAddress) && whole.length <= LIMITS.streetAddress)
    return { ...address, streetAddress: whole };
  const line = `Given as the location: ${typed}`;
  if (accessNotes.includes(line)) return address;
  return { ...address, accessNotes: [accessNotes, line].filter(Boolean).join('\n') };
}

/** Whether a task's street would be in the wrong town after a move. A street that names its town is measured from there. */
export function isLeftBehind(street: string, from: Placed, to: Placed, findPlace: FindPlace): boolean {
  const end = pointOf(to);
  if (!street || !end || from.location === to.location) return false;
  const named = findPlace(street);
  const start = named.kind === 'found' && named.rest ? named.point : pointOf(from);
  return start !== null && milesBetween(start, end) > MOVE_MILES;
}

/**
 * The private address once a post or an edit has made the task what it is. Whatever was typed with the place goes
 * there. A new street replaces the stored one, and a move to another town takes no street along.
 */
export function addressAfter(
  rows: RowSet,
  task: Task,
  input: Partial<Address> & { location?: string },
  findPlace: FindPlace,
): Address[] {
  const before = rows.get('addresses', task.id) ?? { ...NO_ADDRESS, id: task.id };
  const earlier = rows.get('tasks', task.id) ?? task;
  const remainder = input.location === undefined ? null : remainderOf(input.location, findPlace);
  let after = edited(before, pick(input, ['streetAddress', 'accessNotes']));

  const stored = before.streetAddress;
  const replaced =
    remainder &&
    after.streetAddress === stored &&
    (contradicts(remainder, stored) ||
      (namesStreet(remainder) && !isUnit(stored) && earlier.location !== task.location));
  if (replaced || (input.streetAddress === undefined && isLeftBehind(stored, earlier, task, findPlace)))
    after = { ...after, streetAddress: '' };
  if (remainder) after = keeping(after, remainder);
  return after.streetAddress === stored && after.accessNotes === before.accessNotes ? [] : [after];
}

declare module '../../kernel/names' {
  interface Collections {
    addresses: { aggregate: 'task'; row: Address; view: Address };
  }
}

export const addressesCollection = defineCollection('addresses', {
  fields: ADDRESS_FIELDS,
  aggregate: 'task',
  by: 'id',
  people: [],
  audience: ({ id }, rows) =>
    creatorAnd(rows, id, rows.within('agreements', id).find(({ status }) => status === 'live')?.doerId),
  export(addresses, exporting) {
    const posted = postedBy(exporting);
    return { addresses: addresses.filter(({ id }) => posted.has(id)) };
  },
  erase: (address, personId, rows) =>
    rows.get('tasks', address.id)?.creatorId === personId ? null : address,
});
