import type { Context } from '../model/mutation';
import { refuse, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import type { Profile } from './profile';

export const PERSON_NOT_FOUND = refuse('not-found', 'User not found.');

/** A new device lacks the profile until its first sync. */
export function actorOf(rows: RowSet, { actorId }: Context): Profile | Refused {
  return rows.get('profiles', actorId) ?? PERSON_NOT_FOUND;
}
