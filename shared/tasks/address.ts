import { edited, pick } from '../model/fields';
import { RowSet } from '../model/row-set';
import type { FindPlace } from '../places/place';
import { looksLikeStreetAddress } from '../places/street-address';
import type { Address, Task } from './task';

/** A street that was typed as the location, and left out of it, becomes the private address if there is none. */
export function addressAfter(
  rows: RowSet,
  task: Task,
  input: Partial<Address> & { location?: string },
  _findPlace: FindPlace,
): Address[] {
  const before = rows.get('addresses', task.id) ?? { id: task.id, streetAddress: '', accessNotes: '' };
  const after = edited(before, pick(input, ['streetAddress', 'accessNotes']));
  const { location = task.location } = input;
  if (location !== task.location && looksLikeStreetAddress(location)) after.streetAddress ||= location;
  return after.streetAddress === before.streetAddress && after.accessNotes === before.accessNotes
    ? []
    : [after];
}
