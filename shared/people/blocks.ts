import * as z from 'zod/mini';
import { id } from '../input/id';
import { LIMITS } from '../model/limits';
import { defineMutation } from '../model/mutation';
import { invalid, isRefused, refuse } from '../model/refusal';
import { actorOf, PERSON_NOT_FOUND, personAggregate } from './actor';
import { fullName, hasBlocked } from './profile';

const input = z.object({ personId: id('personId') });

export const blockPerson = defineMutation({
  input,
  scope: ({ personId }, actorId) => ({
    writes: [personAggregate(actorId)],
    reads: [personAggregate(personId)],
  }),
  decide(rows, { personId }, context) {
    const me = actorOf(rows, context);
    if (isRefused(me)) return me;
    if (personId === me.id) return invalid({ personId: 'You cannot block yourself.' });
    if (hasBlocked(me, personId)) return { changes: {} };
    const person = rows.person(personId);
    if (!person && !context.partial) return PERSON_NOT_FOUND;
    if (me.blocked.length >= LIMITS.blocked)
      return refuse('conflict', `You can block up to ${LIMITS.blocked} people. Unblock someone first.`);
    const blocked = [...me.blocked, { id: personId, name: fullName(person ?? rows.tag(personId)) }];
    return { changes: { profiles: [{ ...me, blocked }] } };
  },
});

export const unblockPerson = defineMutation({
  input,
  scope: (_, actorId) => ({ writes: [personAggregate(actorId)] }),
  decide(rows, { personId }, context) {
    const me = actorOf(rows, context);
    if (isRefused(me)) return me;
    return { changes: { profiles: [{ ...me, blocked: me.blocked.filter((one) => one.id !== personId) }] } };
  },
});
