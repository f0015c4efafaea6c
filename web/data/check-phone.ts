import { Problem } from '../../shared/input/reading';
import type { NamedInput } from '../../shared/model/mutations';
import { invalid, type Refused } from '../../shared/model/refusal';

/** The numbering plans are large, and load only when a number is typed. Without them, the server reads it. */
export async function checkPhone(work: NamedInput): Promise<NamedInput | Refused> {
  if (work.name !== 'profile.edit' || !work.input.phone) return work;
  const reader = await import('../../shared/people/phone').catch(() => null);
  if (!reader) return work;
  const phone = reader.parsePhone(work.input.phone);
  return phone instanceof Problem
    ? invalid({ phone: phone.message })
    : { ...work, input: { ...work.input, phone } };
}
