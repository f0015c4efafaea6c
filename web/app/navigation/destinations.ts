import {
  Bell,
  BriefcaseBusiness,
  Building2,
  CalendarCheck,
  ChartBarBig,
  ClipboardList,
  HardHat,
  Map as MapIcon,
  MessageCircle,
  Plus,
  Search,
  ShieldCheck,
  UserRound,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { mayBid, mayPost } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { msg, type Message } from '../../../shared/values/words/message';
import { useSession } from '../../session/session';
import { useStore } from '../../ui/browser/store';
import { t } from '../../words/t';
import { counts } from './counts';

/**
 * On a desktop: the top bar's links, its icons, its one button, and the account menu.
 * On a phone: the top bar, the tab bar and the menu. A visitor's bar has links alone.
 */
type Slot = 'links' | 'icons' | 'button' | 'account' | 'bar' | 'tabs' | 'menu' | 'visitor';

interface Destination {
  to: string;
  label: Message;
  /** For where room is scarce. It must be a part of `label`, which stays the accessible name. */
  short?: Message;
  icon: LucideIcon;
  slots: Slot[];
  /** The screens that count as its section, unless they have a link of their own beside it. */
  covers?: string[];
  /** Who gets it in those slots. The phone's menu lists it all the same. */
  suits?: (me: Profile) => boolean;
  adminOnly?: true;
  /** Hidden from someone who is acting for the owner. */
  ownerOnly?: true;
  /** The widths at which the top bar has no room for it. The account menu has it too. */
  needsRoom?: 'max-lg:hidden' | 'max-xl:hidden';
  badge?: 'unread' | 'inbox' | 'attention';
}

const DESTINATIONS: Destination[] = [
  { to: '/today', label: msg('Today'), icon: CalendarCheck, slots: ['links', 'tabs'], badge: 'attention' },
  {
    to: '/browse',
    label: msg('Browse Tasks'),
    short: msg('Browse'),
    icon: Search,
    slots: ['links', 'tabs', 'visitor'],
    covers: ['/browse-doers', '/browse-creators', '/map'],
  },
  {
    to: '/browse-doers',
    label: msg('Browse Doers'),
    icon: HardHat,
    slots: ['links', 'account', 'visitor'],
    needsRoom: 'max-lg:hidden',
  },
  {
    to: '/browse-creators',
    label: msg('Browse Creators'),
    icon: BriefcaseBusiness,
    slots: ['account'],
  },
  { to: '/post-task', label: msg('Post Task'), icon: Plus, slots: ['button', 'tabs'], suits: mayPost },
  {
    to: '/my-tasks-and-bids',
    label: msg('My Tasks & Bids'),
    short: msg('My Tasks'),
    icon: ClipboardList,
    slots: ['links', 'account', 'tabs'],
    covers: ['/my-tasks', '/my-bids'],
  },
  { to: '/spending', label: msg('Spending'), icon: ChartBarBig, slots: ['account'], suits: mayPost },
  { to: '/properties', label: msg('Properties'), icon: Building2, slots: ['account'], suits: mayPost },
  {
    to: '/earnings',
    label: msg('Earnings'),
    icon: Wallet,
    slots: ['account'],
    suits: mayBid,
    ownerOnly: true,
  },
  { to: '/map', label: msg('Map'), icon: MapIcon, slots: ['account'] },
  { to: '/messages', label: msg('Messages'), icon: MessageCircle, slots: ['icons', 'tabs'], badge: 'unread' },
  { to: '/notifications', label: msg('Notifications'), icon: Bell, slots: ['icons', 'bar'], badge: 'inbox' },
  {
    to: '/profile',
    label: msg('Profile & Settings'),
    icon: UserRound,
    slots: ['account'],
    covers: ['/settings', '/test-settings'],
    ownerOnly: true,
  },
  {
    to: '/admin',
    label: msg('Admin Dashboard'),
    short: msg('Admin'),
    icon: ShieldCheck,
    slots: ['links', 'account'],
    adminOnly: true,
    needsRoom: 'max-xl:hidden',
  },
];

const worded = (link: Destination) => ({ ...link, label: t(link.label), short: t(link.short ?? link.label) });

export const visitorLinks = () => DESTINATIONS.filter(({ slots }) => slots.includes('visitor')).map(worded);

const withCount = (label: string, count: number, badge: Destination['badge']) =>
  badge === 'attention'
    ? t('{label}, {count, plural, other {# waiting for you}}', { label, count })
    : t('{label}, {count, plural, other {# unread}}', { label, count });

/** The links of one bar or menu, each with its count, its accessible name with that count, and its `aria-current`. */
export function useLinksIn(slot: Slot) {
  const { me, replica } = useSession();
  const badges = useStore(counts);
  const { pathname } = useLocation();
  if (!me?.onboarded) return [];
  const allowed = DESTINATIONS.filter(
    ({ adminOnly, ownerOnly }) => (!adminOnly || me.isAdmin) && !(ownerOnly && replica.owner.assistantId),
  );
  const bar = allowed.filter(
    ({ slots, suits }) => slot === 'menu' || (slots.includes(slot) && (suits?.(me) ?? true)),
  );
  const linked = bar.some(({ to }) => to === pathname);
  return bar.map(worded).map((link) => {
    const { to, label, badge, covers } = link;
    const count = badge ? badges[badge] : 0;
    const name = count ? withCount(label, count, badge) : label;
    const current =
      to === pathname ? ('page' as const) : (!linked && covers?.includes(pathname)) || undefined;
    return { ...link, count, name, current };
  });
}
