import { isLeftBehind } from '../../../shared/domain/tasks/address';
import type { InputOf } from '../../../shared/registry/mutations';
import { contradicts, remainderOf } from '../../../shared/values/places/remainder';
import { invalid, isRefused, type Refused } from '../../../shared/values/refusals/refusal';
import { checkPlace, isNewQuestion } from '../places/check-place';

/** Asks about a task's town, and about a street that does not fit it. */
export async function checkAddress<Input extends InputOf<'task.edit' | 'task.post'>>(
  input: Input,
): Promise<Input | Refused> {
  const found = await checkPlace(input.location);
  if (!found || isRefused(found)) return found ?? input;
  const { typed, place, find } = found;
  const street = input.streetAddress?.trim();
  if (street && isLeftBehind(street, { location: '' }, place, find) && isNewQuestion(street + typed)) {
    return invalid({
      streetAddress: `This street is not in ${place.location}. Change it, or send the form again to keep it.`,
    });
  }
  const remainder = remainderOf(typed, find);
  if (!remainder) return { ...input, location: place.location };
  // The rule moves the street to the private address, so it must get the location as typed.
  return street && contradicts(remainder, street)
    ? invalid({ streetAddress: `The location names another street: “${typed}”. Remove one of the two.` })
    : input;
}
