import { REMOVED_NAME } from '../../../shared/domain/admin/take-down';
import { fullName } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { idsOf } from '../../../shared/kernel/fields';
import { aggregatesOf } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { changeEach } from '../../sync/writer';
import { NotificationEntity } from '../alerts/entities';
import { ProfileEntity } from '../people/entities';
import { findListers } from '../people/listers';

/** Alerts, block lists and favourites keep a name as it was. One that an admin took down has to leave them too. */
export async function spreadRemovedName(services: Services, personId: string): Promise<void> {
  const em = services.database.em();
  if (!(await em.count(ProfileEntity, { id: personId, ...REMOVED_NAME }))) return;
  const name = fullName(REMOVED_NAME);
  const renamed = (list: Profile['blocked']) =>
    list.map((one) => (one.id === personId ? { ...one, name } : one));
  const alerts = await em.find(
    NotificationEntity,
    { actorId: personId, actorName: { $nin: ['', name] } },
    { fields: ['id'] },
  );
  const holders = [
    ...(await findListers(services, personId)),
    ...aggregatesOf('notification', idsOf(alerts)),
  ];

  await changeEach(services.writer, holders, (batch, { id }) => {
    batch.update('profiles', id, (one) => ({
      blocked: renamed(one.blocked),
      favourites: renamed(one.favourites),
    }));
    batch.update('notifications', id, () => ({ actorName: name }));
  });
}
