import type { InputOf } from '../../../shared/registry/mutations';
import { Problem } from '../../../shared/values/input/fields';
import { invalid, isRefused } from '../../../shared/values/refusals/refusal';
import { checkPlace } from '../places/check-place';

/** The numbering plans are large, and load only when a number is typed. Without them, the server reads it. */
export async function checkProfile(typed: InputOf<'profile.edit'>) {
  const found = await checkPlace(typed.location);
  if (found && isRefused(found)) return found;
  const input = found ? { ...typed, location: found.place.location } : typed;
  if (!input.phone) return input;
  const reader = await import('../../../shared/values/phones/phone').catch(() => null);
  const phone = reader?.parsePhone(input.phone) ?? input.phone;
  return phone instanceof Problem ? invalid({ phone: phone.message }) : { ...input, phone };
}
