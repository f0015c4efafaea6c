import type { RowSet } from '../../kernel/row-set';
import { refuse, type Refused } from '../../values/refusals/refusal';
import { personIn } from './tag';

export const NOT_JOINED = 'This doer has not joined yet, and cannot be hired until they do.';

/** Nobody reads an account that an admin added until its owner claims it, so an offer to it would only wait. */
export const whyNotJoined = (rows: RowSet, doerId: string): Refused | null =>
  personIn(rows, doerId)?.invited ? refuse('conflict', NOT_JOINED) : null;
