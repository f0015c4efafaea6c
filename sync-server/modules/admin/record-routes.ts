import * as z from 'zod/mini';
import {
  auditLineAnswer,
  feeStatementAnswer,
  overviewAnswer,
  queuesAnswer,
} from '../../../shared/domain/admin/answers';
import { feeCsv, feeFileName } from '../../../shared/domain/admin/fee-statement';
import { addDays, periodInput, type Period } from '../../../shared/domain/admin/period';
import { pick } from '../../../shared/kernel/fields';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { dayIn, isTimeZone } from '../../../shared/values/time/zones';
import { queryOf } from '../../api/inputs';
import { isoTime } from '../../api/iso-time';
import { PAGED } from '../../api/paged';
import { fileAs } from '../../api/raw-answers';
import { defineRoute, type Input } from '../../api/route';
import { readInput } from '../../platform/http/api-error';
import { findPage } from '../../sync/reader';
import { ADMIN } from './administer';
import { AuditEntryEntity } from './entities';
import { readFeeStatement } from './fees';
import { readOverview } from './overview';
import { countQueues } from './queues';
import { readNames } from './users';

const DEFAULT_DAYS = 30;

const PERIOD: Input<Period> = {
  schema: z.partial(z.object(periodInput.shape)),
  read(_, ctx, { clock }) {
    const query = queryOf(ctx);
    const today = dayIn(clock(), query.timeZone && isTimeZone(query.timeZone) ? query.timeZone : 'UTC');
    return readInput(periodInput, { from: addDays(today, 1 - DEFAULT_DAYS), to: today, ...query });
  },
};

export const recordRoutes = [
  defineRoute('GET /api/admin/queues', {
    summary: 'How much waits in each queue',
    access: ADMIN,
    answer: queuesAnswer,
    handle: ({ services }) => countQueues(services),
  }),
  defineRoute('GET /api/admin/overview', {
    summary: 'Tasks, bids and hires over a period',
    access: ADMIN,
    query: PERIOD,
    answer: overviewAnswer,
    handle: ({ services, query }) => readOverview(services, query),
  }),
  defineRoute('GET /api/admin/fees', {
    summary: 'The fee statement',
    access: ADMIN,
    query: PERIOD,
    answer: feeStatementAnswer,
    handle: ({ services, query }) => readFeeStatement(services, query),
  }),
  defineRoute('GET /api/admin/fees.csv', {
    summary: 'The fee statement, as CSV',
    access: ADMIN,
    query: PERIOD,
    answer: fileAs(CSV_TYPE),
    async handle({ ctx, services, query }) {
      const statement = await readFeeStatement(services, query);
      ctx.attachment(feeFileName(statement));
      return feeCsv(statement);
    },
  }),
  defineRoute('GET /api/admin/audit', {
    summary: 'The audit log',
    access: ADMIN,
    query: PAGED,
    answer: z.array(auditLineAnswer),
    async handle({ services, query }) {
      const { reader } = services;
      const orderBy = { createdAt: 'desc', id: 'asc' } as const;
      const ids = await query.page((window) =>
        findPage(window, (page) =>
          reader.em().find(AuditEntryEntity, {}, { ...page, fields: ['id'], orderBy }),
        ),
      );
      const entries = await reader.em().find(AuditEntryEntity, { id: ids }, { orderBy });
      const named = await readNames(
        services,
        entries.flatMap(({ adminId, personId }) => [adminId, personId]),
      );
      return entries.map((entry) => ({
        ...pick(entry, ['id', 'action', 'targetId', 'note']),
        admin: named(entry.adminId),
        person: named(entry.personId),
        createdAt: isoTime(entry.createdAt),
      }));
    },
  }),
];
