import * as z from 'zod/mini';
import { preferencesAnswer } from '../../../shared/domain/alert-settings/answers';
import { notificationAnswer, unreadCountAnswer } from '../../../shared/domain/alerts/answers';
import { READ_MARKS, readNotifications } from '../../../shared/domain/alerts/mutations';
import { editProfile } from '../../../shared/domain/people/mutations';
import { mayBid } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { viewsOf } from '../../../shared/kernel/names';
import { STRINGS } from '../../../shared/protocol/answers';
import { phrase } from '../../../shared/values/words/phrase';
import { alertWords } from '../../../shared/words/alerts';
import { fieldsOf, someOf } from '../../api/inputs';
import { PAGED } from '../../api/paged';
import { memberRoute } from '../../api/route';
import { ApiError, orThrow } from '../../platform/http/api-error';
import { readerFor } from '../../platform/words/readers';
import { aggregatesOf } from '../../sync/reader';
import { mutateOwn, readOwnProfile } from '../people/calls';
import { NotificationEntity } from './entities';
import { countUnread, findNotifications } from './queries';

const presentPreferences = (profile: Profile) => ({
  ...profile,
  doerId: profile.id,
  categories: profile.alertCategories,
  keywords: profile.alertKeywords,
});

const FILTER = ['alertCategories:categories', 'alertKeywords:keywords', 'minBudget', 'maxBudget'];

export const alertRoutes = [
  memberRoute('GET /api/notifications', 'The inbox', {
    query: PAGED,
    answer: z.array(notificationAnswer),
    async handle({ ctx, services: { reader }, userId, query }) {
      const ids = await query.page((window) => findNotifications(reader, userId, 'all', window));
      const seen = await reader.see(userId, aggregatesOf('notification', ids));
      return viewsOf(seen, 'notifications').map((view) => ({ ...view, ...alertWords(view, readerFor(ctx)) }));
    },
  }),
  memberRoute('POST /api/notifications/read', 'Mark some or all as read', {
    body: fieldsOf(z.object({ ids: z.optional(STRINGS) })),
    answer: unreadCountAnswer,
    async handle({ services: { reader, writer }, userId, body: { ids } }) {
      if (ids !== undefined && !Array.isArray(ids))
        throw new ApiError(400, 'invalid', phrase('input.not-list', { field: 'ids' }));
      const seen = ids
        ? ids.map((id: unknown) => ({ id }))
        : await reader.em().find(NotificationEntity, { userId, read: false }, { fields: ['id', 'revision'] });
      while (seen.length)
        orThrow(await writer.mutate(userId, readNotifications, { seen: seen.splice(0, READ_MARKS) }));
      return { unreadCount: await countUnread(reader, userId) };
    },
  }),
  memberRoute('GET /api/notification-preferences/:id', 'Your preferences, by your own id', {
    answer: preferencesAnswer,
    async handle({ services, userId, params }) {
      if (params.id !== userId) throw new ApiError(403, 'forbidden', phrase('settings.not-yours'));
      return presentPreferences(await readOwnProfile(services, userId));
    },
  }),
  memberRoute('POST /api/notification-preferences', 'Save your preferences', {
    body: someOf(editProfile.input, ...FILTER, 'notificationRadius', 'mutedAlerts'),
    answer: preferencesAnswer,
    async handle(call) {
      const { notificationRadius: _, mutedAlerts: __, ...filter } = call.body;
      const filters = Object.values(filter).some((value) => value !== undefined);
      if (filters && !mayBid(await readOwnProfile(call.services, call.userId)))
        throw new ApiError(403, 'forbidden', phrase('settings.doers-only'));
      return mutateOwn(call, editProfile, call.body, presentPreferences);
    },
  }),
];
