import * as z from 'zod/mini';
import { email } from '../../values/input/email';
import { id, issue, orElse, Problem, reading, textValue } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { parsePhone } from '../../values/phones/phone';
import { locate } from '../../values/places/locate';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { termOf } from '../../values/words/term';
import { profileFields } from '../people/inputs';
import { newProfile, personAggregate } from '../people/profile';
import { defineAdminMutation } from './admin-mutation';

const { firstName, lastName, location, services, qualifications } = profileFields.shape;

const isBlank = (row: unknown) =>
  typeof row === 'object' && row !== null && Object.values(row).every((value) => value === '');

// An untouched row of the form is skipped in place, so that errors keep the numbers of their rows.
const serviceOrBlank = z.pipe(
  z.transform((row: unknown) => (isBlank(row) ? null : row)),
  z.nullable(services.def.element),
);

const anyServices = reading(
  z
    .array(serviceOrBlank, { error: issue(phrase('input.not-list', { field: phrase('field.services') })) })
    .check(z.maxLength(LIMITS.services, issue(phrase('service.too-many', { max: LIMITS.services })))),
  (rows) => {
    const listed = rows.filter((row) => row !== null);
    const repeated = listed.find((row) =>
      listed.some((other) => other !== row && other.category === row.category),
    );
    return repeated
      ? new Problem(phrase('service.twice', { category: termOf('category', repeated.category) }))
      : listed;
  },
);

/** The doer is listed at once, and has no password until they open their invitation. */
export const addDoer = defineAdminMutation({
  input: z.object({
    userId: id('userId'),
    email,
    firstName,
    lastName,
    phone: orElse(reading(textValue(phrase('field.phone')), parsePhone), ''),
    location: orElse(location, ''),
    services: orElse(anyServices, []),
    qualifications,
  }),
  writes: ({ userId }) => [personAggregate(userId)],
  decide(rows, { userId, ...fields }, { now, findPlace }) {
    if (rows.get('profiles', userId)) return refuse('conflict', phrase('admin.user-exists'));
    const place = locate(fields.location, findPlace);
    if (isRefused(place)) return place;
    const doer = { ...newProfile({ id: userId, ...fields }, now), ...fields, ...place };
    return {
      changes: { profiles: [{ ...doer, userType: 'doer', invited: true }] },
      audit: { action: 'add-doer', personId: userId },
    };
  },
});
