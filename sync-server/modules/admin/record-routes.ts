import type { AuditLine } from '../../../shared/domain/admin/answers';
import { feeCsv, feeFileName } from '../../../shared/domain/admin/fee-statement';
import { addDays, periodInput } from '../../../shared/domain/admin/period';
import { pick } from '../../../shared/kernel/fields';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { dayIn, isTimeZone } from '../../../shared/values/time/zones';
import { readInput } from '../../platform/http/api-error';
import { paged, queryOf } from '../../api/inputs';
import type { SignedInContext } from '../../api/access';
import { findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { iso, type AdminRouter } from './administer';
import { AuditEntryEntity } from './entities';
import { readFeeStatement } from './fees';
import { readOverview } from './overview';
import { countQueues } from './queues';
import { readNames } from './users';

const DEFAULT_DAYS = 30;

export function addRecordRoutes(router: AdminRouter, services: Services): void {
  const { reader, clock } = services;

  function periodOf(ctx: SignedInContext) {
    const query = queryOf(ctx);
    const today = dayIn(clock(), query.timeZone && isTimeZone(query.timeZone) ? query.timeZone : 'UTC');
    return readInput(periodInput, { from: addDays(today, 1 - DEFAULT_DAYS), to: today, ...query });
  }

  router.get('/queues', async (ctx) => {
    ctx.body = await countQueues(services);
  });

  router.get('/overview', async (ctx) => {
    ctx.body = await readOverview(services, periodOf(ctx));
  });

  router.get('/fees', async (ctx) => {
    ctx.body = await readFeeStatement(services, periodOf(ctx));
  });

  router.get('/fees.csv', async (ctx) => {
    const statement = await readFeeStatement(services, periodOf(ctx));
    ctx.attachment(feeFileName(statement));
    ctx.type = CSV_TYPE;
    ctx.body = feeCsv(statement);
  });

  router.get('/audit', async (ctx) => {
    const em = reader.em();
    const orderBy = { createdAt: 'desc', id: 'asc' } as const;
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) =>
        reader.em().find(AuditEntryEntity, {}, { ...page, fields: ['id'], orderBy }),
      ),
    );
    const entries = await em.find(AuditEntryEntity, { id: ids }, { orderBy });
    const named = await readNames(
      services,
      entries.flatMap(({ adminId, personId }) => [adminId, personId]),
    );
    ctx.body = entries.map((entry): AuditLine => ({
      ...pick(entry, ['id', 'action', 'targetId', 'note']),
      admin: named(entry.adminId),
      person: named(entry.personId),
      createdAt: iso(entry.createdAt),
    }));
  });
}
