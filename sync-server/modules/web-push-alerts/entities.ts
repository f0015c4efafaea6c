import { pick } from '../../../shared/kernel/fields';
import type { Instant } from '../../../shared/values/time/time';
import { instant, json, key, nullable, reference, text } from '../../platform/database/columns';
import { ownEntity } from '../../platform/database/define-entity';

export interface PushSubscription {
  id: string;
  userId: string;
  /** The sign-in that made it. Whatever ends that removes it. */
  sid: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  topics: string[];
  userAgent: string;
  createdAt: Instant;
  lastUsed: Instant | null;
}

export const PushSubscriptionEntity = ownEntity<PushSubscription>({
  name: 'PushSubscription',
  properties: {
    id: key(),
    userId: { ...text(), index: true },
    sid: { ...reference('sid', 'Session'), deleteRule: 'cascade', index: true },
    endpoint: { ...text(), unique: true },
    p256dh: text(),
    auth: text(),
    topics: json(),
    userAgent: text(),
    createdAt: instant(),
    lastUsed: nullable(instant()),
  },
  personal: {
    by: 'userId',
    export: (all) => ({
      pushSubscriptions: all.map((one) => pick(one, ['endpoint', 'userAgent', 'createdAt'])),
    }),
    erase: 'delete',
  },
});
