import type { TroubledDelivery } from '../../../shared/domain/admin/deliveries';
import { pick } from '../../../shared/kernel/fields';
import { DeliveryEntity } from '../../channels/delivery/entities';
import { paged } from '../../api/inputs';
import { findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { iso, type AdminRouter } from './administer';
import { readNames } from './users';

const orderBy = { updatedAt: 'desc', id: 'asc' } as const;

export function addDeliveryRoutes(router: AdminRouter, services: Services): void {
  const { reader } = services;

  router.get('/deliveries', async (ctx) => {
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) =>
        reader
          .em()
          .find(DeliveryEntity, { status: ['failed', 'retrying'] }, { ...page, fields: ['id'], orderBy }),
      ),
    );
    const deliveries = await reader.em().find(DeliveryEntity, { id: ids }, { orderBy });
    const named = await readNames(
      services,
      deliveries.map(({ userId }) => userId),
    );
    ctx.body = deliveries.flatMap(({ status, ...delivery }): TroubledDelivery | [] =>
      status === 'sent'
        ? []
        : {
            ...pick(delivery, ['id', 'channel', 'what', 'attempts', 'reason']),
            status,
            person: named(delivery.userId),
            updatedAt: iso(delivery.updatedAt),
          },
    );
  });
}
