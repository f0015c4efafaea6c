import * as z from 'zod/mini';
import { CODE } from '../../../shared/domain/alert-settings/sms';
import { actorOf, personAggregate, type Profile } from '../../../shared/domain/people/profile';
import { defineMutation } from '../../../shared/kernel/mutation';
import { cleanValue } from '../../../shared/values/input/clean';
import { issue, Problem, reading } from '../../../shared/values/input/fields';
import { invalid, isRefused } from '../../../shared/values/refusals/refusal';
import { timeZone } from '../../../shared/values/time/time-zone';
import { phrase } from '../../../shared/values/words/phrase';
import { prepared } from '../../platform/database/transaction';
import { orThrow, readInput, refusalError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { PhoneCodeEntity } from './entities';
import { digestOf, isStopped } from './numbers';

const SHAPE = phrase('phone.code-shape', { digits: CODE.digits });

const NO_CODE = invalid({ code: phrase('phone.code-expired') });

export const confirmation = z.object({
  code: reading(z.union([z.string(), z.number()], { error: issue(SHAPE) }), (typed): string | Problem => {
    const digits = cleanValue(typed).replace(/\D/g, '');
    return digits.length === CODE.digits ? digits : new Problem(SHAPE);
  }),
  timeZone: z.optional(timeZone),
});

/** Counts a try before it is judged, so that tries in parallel cannot slip past. */
const countTry = prepared(`
  update phone_code set attempts = attempts + 1
  where user_id = $1 and phone = $2 and expires_at > $3 returning digest, attempts`);

const confirmPhone = defineMutation({
  input: z.object({ phone: z.string(), smsStopped: z.boolean(), timeZone: z.optional(z.string()) }),
  scope: (_, id) => ({ writes: [personAggregate(id)] }),
  decide(rows, { phone, smsStopped, timeZone }, context) {
    const person = actorOf(rows, context);
    if (isRefused(person)) return person;
    if (person.phone !== phone) return NO_CODE;
    const confirmed: Profile = {
      ...person,
      confirmedPhone: phone,
      smsConsent: { at: context.now, how: 'code' },
      smsStopped,
      timeZone: timeZone ?? person.timeZone,
    };
    return { changes: { profiles: [confirmed] } };
  },
});

function wrongCode(left: number) {
  return invalid({
    code: left > 0 ? phrase('phone.wrong-code', { left }) : phrase('phone.too-many-codes'),
  });
}

export async function confirmCode(services: Services, { id, phone }: Profile, body: object): Promise<void> {
  const { database, writer, clock } = services;
  const { code, timeZone } = readInput(confirmation, body);
  const [sent] = await countTry<{ digest: string; attempts: number }>(
    database.pool,
    id,
    phone,
    new Date(clock()),
  );
  if (!sent) throw refusalError(NO_CODE);
  const left = CODE.tries - sent.attempts;
  if (left < 0 || sent.digest !== digestOf(services, id, phone, code)) throw refusalError(wrongCode(left));
  const smsStopped = await isStopped(services, phone);
  orThrow(await writer.mutate(id, confirmPhone, { phone, smsStopped, timeZone }));
  await database.em().nativeDelete(PhoneCodeEntity, { userId: id });
}
