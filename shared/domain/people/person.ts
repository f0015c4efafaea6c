import type { Tables } from '../../kernel/names';

type Profile = Tables['profiles'];

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trim() || 'Unknown';
}

export const mayPost = (person: Pick<Profile, 'userType'>) => person.userType !== 'doer';
export const mayBid = (person: Pick<Profile, 'userType'>) => person.userType !== 'creator';

export const hasBlocked = ({ blocked }: Pick<Profile, 'blocked'>, personId: string) =>
  blocked.some(({ id }) => id === personId);
