import { ClipboardList, MessageCircle, Plus, Search, type LucideIcon } from 'lucide-react';
import { useUnreadMessages } from '../data/use-unread';

/** On a desktop: the top bar's links, its icons, its one button, and the account menu. On a phone: the tab bar. */
type Slot = 'links' | 'icons' | 'button' | 'account' | 'tabs';

export interface Destination {
  to: string;
  label: string;
  /** For the tab bar. It must be a part of `label`, which stays the accessible name. */
  short?: string;
  icon: LucideIcon;
  slots: Slot[];
  unread?: 'messages';
}

/** The phone's menu lists them all. */
export const DESTINATIONS: Destination[] = [
  { to: '/browse', label: 'Browse Tasks', short: 'Browse', icon: Search, slots: ['links', 'tabs'] },
  { to: '/post-task', label: 'Post Task', icon: Plus, slots: ['button', 'tabs'] },
  {
    to: '/my-tasks-and-bids',
    label: 'My Tasks & Bids',
    short: 'My Tasks',
    icon: ClipboardList,
    slots: ['links', 'account', 'tabs'],
  },
  { to: '/messages', label: 'Messages', icon: MessageCircle, slots: ['icons', 'tabs'], unread: 'messages' },
];

export const destinationsIn = (slot: Slot) => DESTINATIONS.filter(({ slots }) => slots.includes(slot));

/** Gives a destination's unread count, and its accessible name with that count. */
export function useUnreadAt(): (destination: Destination) => { count: number; name: string } {
  const counts = { messages: useUnreadMessages() };
  return ({ label, unread }) => {
    const count = unread ? counts[unread] : 0;
    return { count, name: count ? `${label}, ${count} unread` : label };
  };
}
