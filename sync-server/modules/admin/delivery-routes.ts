import * as z from 'zod/mini';
import { troubledDeliveryAnswer } from '../../../shared/domain/admin/answers';
import { pick } from '../../../shared/kernel/fields';
import { isoTime } from '../../api/iso-time';
import { PAGED } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { DeliveryEntity } from '../../channels/delivery/entities';
import { findPage } from '../../sync/reader';
import { ADMIN } from './administer';
import { readNames } from './users';

const orderBy = { updatedAt: 'desc', id: 'asc' } as const;

export const deliveriesRoute = defineRoute('GET /api/admin/deliveries', {
  summary: 'Failed and retrying deliveries',
  access: ADMIN,
  query: PAGED,
  answer: z.array(troubledDeliveryAnswer),
  async handle({ services, query }) {
    const { reader } = services;
    const ids = await query.page((window) =>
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
    return deliveries.flatMap(({ status, ...delivery }) =>
      status === 'sent'
        ? []
        : {
            ...pick(delivery, ['id', 'channel', 'what', 'attempts', 'reason']),
            status,
            person: named(delivery.userId),
            updatedAt: isoTime(delivery.updatedAt),
          },
    );
  },
});
