import type { NamedInput } from '../../../shared/registry/mutations';
import { Problem } from '../../../shared/values/input/reading';
import { invalid, type Refused } from '../../../shared/values/refusals/refusal';

/** The numbering plans are large, and load only when a number is typed. Without them, the server reads it. */
export async function checkPhone(work: NamedInput): Promise<NamedInput | Refused> {
  if (work.name !== 'profile.edit' || !work.input.phone) return work;
  const reader = await import('../../../shared/values/phones/phone').catch(() => null);
  if (!reader) return work;
  const phone = reader.parsePhone(work.input.phone);
  return phone instanceof Problem
    ? invalid({ phone: phone.message })
    : { ...work, input: { ...work.input, phone } };
}
