import * as z from 'zod/mini';
import { CATEGORY, component, MONEY, STRINGS, TIME } from '../../protocol/answers';

export const smsStatusAnswer = component('SmsStatus', {
  phone: z.nullable(z.string()),
  smsNotifications: z.boolean(),
  phoneConfirmed: z.boolean(),
  stopped: z.boolean(),
  consent: z.nullable(z.object({ at: TIME, how: z.string() })),
  /** A code has gone to this number, and can still be entered. */
  codePending: z.boolean(),
  timeZone: z.string(),
  dailyCap: z.int(),
  /** Where STOP and START go. Null when a messaging service picks the number. */
  sender: z.nullable(z.string()),
});
export type SmsStatus = z.infer<typeof smsStatusAnswer>;

export const emailSubscriptionAnswer = component('EmailSubscription', {
  id: z.string(),
  email: z.string(),
  topics: STRINGS,
  isActive: z.boolean(),
  state: z.enum(['not-set-up', 'unconfirmed', 'confirmed', 'bounced', 'unsubscribed']),
  createdAt: TIME,
  confirmationQueued: z.optional(z.boolean()),
});

export const pushStatusAnswer = component('PushStatus', {
  isActive: z.boolean(),
  endpoint: z.nullable(z.string()),
  topics: STRINGS,
  subscriptions: z.array(
    z.object({
      id: z.string(),
      userId: z.string(),
      endpoint: z.string(),
      topics: STRINGS,
      userAgent: z.string(),
      current: z.boolean(),
      createdAt: TIME,
      lastUsed: z.nullable(TIME),
    }),
  ),
});

export const preferencesAnswer = component('AlertPreferences', {
  id: z.string(),
  doerId: z.string(),
  categories: z.array(CATEGORY),
  keywords: STRINGS,
  minBudget: z.nullable(MONEY),
  maxBudget: z.nullable(MONEY),
  notificationRadius: z.number(),
  mutedAlerts: STRINGS,
  createdAt: TIME,
});

export const testPushAnswer = z.object({ sent: z.boolean() });
