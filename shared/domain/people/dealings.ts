import type { RowSet } from '../../kernel/row-set';
import { invalid, refuse, type Refused } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { hasBlocked, mayBid } from './person';
import { PERSON_NOT_FOUND } from './profile';
import { personIn } from './tag';

export const YOU_BLOCKED = refuse('forbidden', phrase('person.you-blocked'));

const NOT_AVAILABLE = refuse('forbidden', phrase('person.not-available'));

export const ACCOUNT_DELETED = refuse('conflict', phrase('person.has-left'));

/** Why nothing new can be agreed with this person, who cannot answer. */
export function whyAbsent(rows: RowSet, personId: string): Refused | null {
  const absent = personIn(rows, personId)?.absent;
  return absent ? { suspended: NOT_AVAILABLE, deleted: ACCOUNT_DELETED }[absent] : null;
}

/**
 * Why the actor cannot message, invite, bid to or hire this person, or null if they can. Someone who has been
 * blocked is told the same as if the other were suspended. A device knows only its own user's side.
 */
export function whyNoDealings(rows: RowSet, actorId: string, otherId: string): Refused | null {
  const [actor, other] = [rows.get('profiles', actorId), rows.get('profiles', otherId)];
  if (actor && hasBlocked(actor, otherId)) return YOU_BLOCKED;
  return whyAbsent(rows, otherId) ?? (other && hasBlocked(other, actorId) ? NOT_AVAILABLE : null);
}

export function whyNotInvitable(rows: RowSet, creatorId: string, doerId: string): Refused | null {
  if (doerId === creatorId) return invalid({ invitedDoerId: phrase('person.hire-self') });
  if (!personIn(rows, doerId)) return PERSON_NOT_FOUND;
  const profile = rows.get('profiles', doerId);
  return (
    whyNoDealings(rows, creatorId, doerId) ??
    whyNotJoined(rows, doerId) ??
    (profile && !mayBid(profile) ? refuse('conflict', phrase('person.not-a-doer')) : null)
  );
}

export const NOT_JOINED = phrase('person.not-joined');

/** Nobody reads an account that an admin added until its owner claims it, so an offer to it would only wait. */
export const whyNotJoined = (rows: RowSet, doerId: string): Refused | null =>
  personIn(rows, doerId)?.invited ? refuse('conflict', NOT_JOINED) : null;
