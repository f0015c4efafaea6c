import { READ_MARKS, readNotifications } from '../../../shared/domain/alerts/mutations';
import { headline, type Notification } from '../../../shared/domain/alerts/notification';
import { personAggregate } from '../../../shared/domain/people/actor';
import { mayBid, type Profile } from '../../../shared/domain/people/profile';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { decimalMoney } from '../../../shared/values/money/money';
import { ApiError, orThrow } from '../../platform/http/api-error';
import { bodyOf, mutateAs, paged } from '../../api/inputs';
import { signedInRouter } from '../../api/access';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { isoTime, ownProfile } from '../people/present';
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

export function alertRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');
  const profileOf = async (id: string) => ownProfile(await reader.see(id, [personAggregate(id)]));

  router.get('/notifications', async (ctx) => {
    const { userId } = ctx.state;
    const ids = await paged(ctx, (window) => findNotifications(reader, userId, 'all', window));
    const seen = await reader.see(userId, aggregatesOf('notification', ids));
    ctx.body = viewsOf(seen, 'notifications').map(presentNotification);
  });

  router.post('/notifications/read', async (ctx) => {
    const { userId } = ctx.state;
    const { ids } = bodyOf(ctx);
    if (ids !== undefined && !Array.isArray(ids)) throw new ApiError(400, 'invalid', 'ids must be a list.');
    const seen = ids
      ? ids.map((id: unknown) => ({ id }))
      : await reader.em().find(NotificationEntity, { userId, read: false }, { fields: ['id', 'revision'] });
    while (seen.length)
      orThrow(await writer.mutate(userId, readNotifications, { seen: seen.splice(0, READ_MARKS) }));
    ctx.body = { unreadCount: await countUnread(reader, userId) };
  });

  router.get('/notification-preferences/:id', async (ctx) => {
    if (ctx.params.id !== ctx.state.userId)
      throw new ApiError(403, 'forbidden', 'You can only read your own preferences.');
    ctx.body = presentPreferences(await profileOf(ctx.state.userId));
  });

  router.post('/notification-preferences', async (ctx) => {
    const { userId } = ctx.state;
    const { categories, keywords, minBudget, maxBudget, notificationRadius, mutedAlerts } = bodyOf(ctx);
    const filter = { alertCategories: categories, alertKeywords: keywords, minBudget, maxBudget };
    if (Object.values(filter).some((value) => value !== undefined) && !mayBid(await profileOf(userId)))
      throw new ApiError(403, 'forbidden', 'Notification settings are only available for Task Doers.');
    const input = { ...filter, notificationRadius, mutedAlerts };
    ctx.body = presentPreferences(
      ownProfile(await mutateAs(writer, ctx, 'profile.edit', input, personAggregate(userId))),
    );
  });

  return router;
}
