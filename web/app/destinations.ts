import {
  BriefcaseBusiness,
  ClipboardList,
  HardHat,
  MessageCircle,
  Plus,
  Search,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { mayPost, type Profile } from '../../shared/people/profile';
import { useSession } from '../data/session';
import { useAttentionCount } from '../data/use-attention';
import { useUnreadMessages } from '../data/use-unread';

/**
 * On a desktop: the top bar's links, its icons, its one button, and the account menu.
 * On a phone: the tab bar. A visitor's bar has links alone.
 */
type Slot = 'links' | 'icons' | 'button' | 'account' | 'tabs' | 'visitor';

export interface Destination {
  to: string;
  label: string;
  /** For the tab bar. It must be a part of `label`, which stays the accessible name. */
  short?: string;
  icon: LucideIcon;
  slots: Slot[];
  /** Who gets it in those slots. The phone's menu lists everything for everyone. */
  suits?: (me: Profile) => boolean;
  badge?: 'unread' | 'attention';
}

export const DESTINATIONS: Destination[] = [
  {
    to: '/browse',
    label: 'Browse Tasks',
    short: 'Browse',
    icon: Search,
    slots: ['links', 'tabs', 'visitor'],
  },
  { to: '/browse-doers', label: 'Browse Doers', icon: HardHat, slots: ['links', 'visitor'] },
  {
    to: '/browse-creators',
    label: 'Browse Creators',
    icon: BriefcaseBusiness,
    slots: ['account'],
  },
  { to: '/post-task', label: 'Post Task', icon: Plus, slots: ['button', 'tabs'], suits: mayPost },
  {
    to: '/my-tasks-and-bids',
    label: 'My Tasks & Bids',
    short: 'My Tasks',
    icon: ClipboardList,
    slots: ['links', 'account', 'tabs'],
    badge: 'attention',
  },
  { to: '/messages', label: 'Messages', icon: MessageCircle, slots: ['icons', 'tabs'], badge: 'unread' },
  {
    to: '/profile',
    label: 'Profile & Settings',
    short: 'Profile',
    icon: UserRound,
    slots: ['account', 'tabs'],
  },
];

export const VISITOR_DESTINATIONS = DESTINATIONS.filter(({ slots }) => slots.includes('visitor'));

export function useDestinationsIn(): (slot: Slot) => Destination[] {
  const { me } = useSession();
  return (slot) =>
    DESTINATIONS.filter(({ slots, suits }) => me?.onboarded && slots.includes(slot) && (suits?.(me) ?? true));
}

/** Gives a destination's count, and its accessible name with that count. */
export function useBadgeAt(): (destination: Destination) => { count: number; name: string } {
  const counts = { unread: useUnreadMessages(), attention: useAttentionCount() };
  return ({ label, badge }) => {
    const count = badge ? counts[badge] : 0;
    return {
      count,
      name: count ? `${label}, ${count} ${badge === 'unread' ? 'unread' : 'waiting for you'}` : label,
    };
  };
}
