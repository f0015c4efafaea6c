import {
  BadgeCheck,
  BadgeMinus,
  BadgeX,
  Ban,
  RotateCcw,
  ShieldCheck,
  ShieldOff,
  type LucideIcon,
} from 'lucide-react';
import type { UserActionName } from '../../../shared/domain/admin/user-actions';

interface ActionWords {
  label: string;
  icon: LucideIcon;
  /** Each of these two is followed by whom it is done to. */
  ask: string;
  did: string;
  effect: string;
  reasonHint?: string;
  danger?: boolean;
}

const SHOWN_TO_THEM = 'They will see this.';

export const ACTION_WORDS: Record<UserActionName, ActionWords> = {
  'approve-verification': {
    label: 'Approve Verification',
    icon: BadgeCheck,
    ask: 'Verify',
    did: 'Verified',
    effect: 'They get the Verified badge. Any ID documents that they sent are deleted.',
  },
  'reject-verification': {
    label: 'Reject Verification',
    icon: BadgeX,
    ask: 'Reject the documents of',
    did: 'Rejected the documents of',
    effect: 'Their ID documents are deleted, and they can send new ones.',
    reasonHint: SHOWN_TO_THEM,
    danger: true,
  },
  'revoke-verification': {
    label: 'Revoke Verification',
    icon: BadgeMinus,
    ask: 'Revoke the verification of',
    did: 'Revoked the verification of',
    effect: 'They lose the Verified badge, and can send new documents.',
    reasonHint: SHOWN_TO_THEM,
    danger: true,
  },
  'grant-admin': {
    label: 'Make Admin',
    icon: ShieldCheck,
    ask: 'Give the admin role to',
    did: 'Gave the admin role to',
    effect: 'Admins see every account and ID document, and can suspend anyone, including you.',
  },
  'revoke-admin': {
    label: 'Remove Admin Role',
    icon: ShieldOff,
    ask: 'Remove the admin role from',
    did: 'Removed the admin role from',
    effect: 'They lose the admin area at once, and keep their account.',
    danger: true,
  },
  suspend: {
    label: 'Suspend',
    icon: Ban,
    ask: 'Suspend',
    did: 'Suspended',
    effect:
      'They are signed out everywhere and cannot log in. Their profile and open tasks are hidden until you restore them.',
    reasonHint: 'Only admins see this.',
    danger: true,
  },
  restore: {
    label: 'Restore',
    icon: RotateCcw,
    ask: 'Restore',
    did: 'Restored',
    effect: 'They can log in again, and their profile and open tasks come back.',
  },
};
