import type { Aggregate } from '../../kernel/aggregate';
import type { Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { refuse, type Refused } from '../../values/refusals/refusal';
import type { Profile } from './profile';

export const PERSON_NOT_FOUND = refuse('not-found', 'User not found.');

export const DOERS_CANNOT_POST = refuse(
  'forbidden',
  'Task Doers cannot post tasks. Change your profile type to post one.',
);

export const CREATORS_CANNOT_BID = refuse(
  'forbidden',
  'Task Creators cannot bid. Change your profile type to be a task doer.',
);

export const personAggregate = (id: string): Aggregate => ({ kind: 'person', id });

/** A new device lacks the profile until its first sync. */
export function actorOf(rows: RowSet, { actorId }: Context): Profile | Refused {
  return rows.get('profiles', actorId) ?? PERSON_NOT_FOUND;
}
