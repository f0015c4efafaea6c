import { keysOf } from '../../values/input/options';
import type { Instant } from '../../values/time/time';
import type { Profile } from '../people/profile';
import { isVerified, type Verification } from '../people/verification';

export type Account = Pick<Profile, 'id' | 'status' | 'isAdmin' | 'verificationStatus'>;

interface Given {
  reason: string;
  chekrScore: number | null;
  now: Instant;
}

interface UserAction {
  needsReason?: true;
  /** It stops an account, which must not get away by changing its name. */
  whateverChanged?: true;
  whyNot: (person: Account, adminId: string) => string | false;
  change: (given: Given) => Partial<Profile>;
}

const verdict =
  (verificationStatus: 'approved' | 'rejected') =>
  ({ reason, chekrScore, now }: Given): Partial<Verification> => ({
    verificationStatus,
    verificationDocuments: [],
    verificationReason: verificationStatus === 'rejected' ? reason : '',
    chekrScore: verificationStatus === 'approved' ? chekrScore : null,
    chekrLastChecked: now,
  });

const ACTIONS = {
  'approve-verification': {
    whyNot: (person) => isVerified(person) && 'This user is already verified.',
    change: verdict('approved'),
  },
  'reject-verification': {
    needsReason: true,
    whyNot: (person) => person.verificationStatus !== 'pending' && 'This user has no documents under review.',
    change: verdict('rejected'),
  },
  'revoke-verification': {
    needsReason: true,
    whyNot: (person) => !isVerified(person) && 'This user is not verified.',
    change: verdict('rejected'),
  },
  'grant-admin': {
    whyNot: ({ isAdmin, status }) =>
      isAdmin ? 'This user is already an admin.' : status !== 'active' && 'Restore this account first.',
    change: () => ({ isAdmin: true }),
  },
  'revoke-admin': {
    whateverChanged: true,
    whyNot: ({ id, isAdmin }, adminId) =>
      id === adminId ? 'You cannot remove your own admin role.' : !isAdmin && 'This user is not an admin.',
    change: () => ({ isAdmin: false }),
  },
  suspend: {
    whateverChanged: true,
    needsReason: true,
    whyNot: ({ id, status }, adminId) =>
      id === adminId
        ? 'You cannot suspend yourself.'
        : status === 'suspended' && 'This account is already suspended.',
    change: () => ({ status: 'suspended' }),
  },
  restore: {
    whyNot: ({ status }) => status !== 'suspended' && 'This account is not suspended.',
    change: () => ({ status: 'active' }),
  },
} satisfies Record<string, UserAction>;

export type UserActionName = keyof typeof ACTIONS;

/** What an admin can do to a user. The rule and the menus both read this table. */
export const USER_ACTIONS: Record<UserActionName, UserAction> = ACTIONS;

export const USER_ACTION_NAMES = keysOf(USER_ACTIONS);

export const MAX_SCORE = 100;
export const USERS_PER_BATCH = 200;

export const USER_FILTERS = ['all', 'invited', 'verified', 'suspended', 'admins'] as const;

export type UserFilter = (typeof USER_FILTERS)[number];
