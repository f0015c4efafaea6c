import * as z from 'zod/mini';
import { preferencesAnswer } from '../../../shared/domain/alert-settings/answers';
import { notificationAnswer } from '../../../shared/domain/alerts/answers';
import { READ_MARKS, readNotifications } from '../../../shared/domain/alerts/mutations';
import { headline, type Notification } from '../../../shared/domain/alerts/notification';
import { editProfile } from '../../../shared/domain/people/mutations';
import { mayBid, type Profile } from '../../../shared/domain/people/profile';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { STRINGS } from '../../../shared/protocol/answers';
import { decimalMoney } from '../../../shared/values/money/money';
import { MEMBER } from '../../api/access';
import { fieldsOf, someOf } from '../../api/inputs';
import { isoTime } from '../../api/iso-time';
import { PAGED } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { ApiError, orThrow } from '../../platform/http/api-error';
import { aggregatesOf } from '../../sync/reader';
import { mutateOwn, readOwnProfile } from '../people/calls';
import { NotificationEntity } from './entities';
import { countUnread, findNotifications } from './queries';

const presentNotification = (view: Notification) => ({
  ...pick(view, ['id', 'topic', 'body', 'path', 'read']),
  title: headline(view),
  createdAt: isoTime(view.createdAt),
});

const presentPreferences = (profile: Profile) => ({
  id: profile.id,
  doerId: profile.id,
  categories: profile.alertCategories,
  keywords: profile.alertKeywords,
  minBudget: profile.minBudget === null ? null : decimalMoney(profile.minBudget),
  maxBudget: profile.maxBudget === null ? null : decimalMoney(profile.maxBudget),
  ...pick(profile, ['notificationRadius', 'mutedAlerts']),
  createdAt: isoTime(profile.createdAt),
});

const FILTER = ['alertCategories:categories', 'alertKeywords:keywords', 'minBudget', 'maxBudget'];

export const alertRoutes = [
  defineRoute('GET /api/notifications', {
    summary: 'The inbox',
    access: MEMBER,
    query: PAGED,
    answer: z.array(notificationAnswer),
    async handle({ services: { reader }, userId, query }) {
      const ids = await query.page((window) => findNotifications(reader, userId, 'all', window));
      const seen = await reader.see(userId, aggregatesOf('notification', ids));
      return viewsOf(seen, 'notifications').map(presentNotification);
    },
  }),
  defineRoute('POST /api/notifications/read', {
    summary: 'Mark some or all as read',
    access: MEMBER,
    body: fieldsOf(z.object({ ids: z.optional(STRINGS) })),
    answer: z.object({ unreadCount: z.int() }),
    async handle({ services: { reader, writer }, userId, body: { ids } }) {
      if (ids !== undefined && !Array.isArray(ids)) throw new ApiError(400, 'invalid', 'ids must be a list.');
      const seen = ids
        ? ids.map((id: unknown) => ({ id }))
        : await reader.em().find(NotificationEntity, { userId, read: false }, { fields: ['id', 'revision'] });
      while (seen.length)
        orThrow(await writer.mutate(userId, readNotifications, { seen: seen.splice(0, READ_MARKS) }));
      return { unreadCount: await countUnread(reader, userId) };
    },
  }),
  defineRoute('GET /api/notification-preferences/:id', {
    summary: 'Your preferences, by your own id',
    access: MEMBER,
    answer: preferencesAnswer,
    async handle({ services, userId, params }) {
      if (params.id !== userId)
        throw new ApiError(403, 'forbidden', 'You can only read your own preferences.');
      return presentPreferences(await readOwnProfile(services, userId));
    },
  }),
  defineRoute('POST /api/notification-preferences', {
    summary: 'Save your preferences',
    access: MEMBER,
    body: someOf(editProfile.input, ...FILTER, 'notificationRadius', 'mutedAlerts'),
    answer: preferencesAnswer,
    async handle(call) {
      const { notificationRadius: _, mutedAlerts: __, ...filter } = call.body;
      const filters = Object.values(filter).some((value) => value !== undefined);
      if (filters && !mayBid(await readOwnProfile(call.services, call.userId)))
        throw new ApiError(403, 'forbidden', 'Notification settings are only available for Task Doers.');
      return mutateOwn(call, editProfile, call.body, presentPreferences);
    },
  }),
];
