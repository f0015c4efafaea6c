import { agendaOf } from '../../../shared/domain/hires/agenda';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { CALENDAR_FILE, CALENDAR_TYPE, calendarOf } from '../../../shared/domain/hires/calendar';
import { JOBS_FILE, jobsCsv } from '../../../shared/domain/hires/jobs-csv';
import { receiptOf } from '../../../shared/domain/hires/receipt';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { viewsOf } from '../../../shared/kernel/names';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import { refuse } from '../../../shared/values/refusals/refusal';
import { isTimeZone } from '../../../shared/values/time/zones';
import { ApiError } from '../../platform/http/api-error';
import { found, paged, pathId, queryOf } from '../../api/inputs';
import { signedInRouter, type SignedInContext } from '../../api/access';
import { linkTo } from '../../platform/settings/own-address';
import type { Services } from '../../sync/services';
import { presentAgendaEntry, presentJob, presentReceipt } from './present-records';
import { EVERY, findJobs, readJobs } from './queries';

const NO_JOB = refuse('not-found', 'You have no job on this task.');
const NO_APPOINTMENT = refuse('not-found', 'This job has no agreed appointment.');

const ENDED_ON_AGENDA = 100;

export function jobRoutes({ reader, clock, settings }: Services) {
  const router = signedInRouter('/api');

  async function readJob(ctx: SignedInContext) {
    const seen = await reader.see(ctx.state.userId, [{ kind: 'task', id: pathId(ctx, NO_JOB) }]);
    const { agreementId } = queryOf(ctx);
    const meant = viewsOf(seen, 'agreements').filter(({ id }) => !agreementId || id === agreementId);
    return { seen, agreement: found(latestAgreement(meant), NO_JOB) };
  }

  router.get('/my-jobs', async (ctx) => {
    const { userId } = ctx.state;
    const ids = await paged(ctx, (window) => findJobs(reader, userId, window));
    ctx.body = (await readJobs(reader, userId, ids)).map((job) => presentJob(job, userId));
  });

  router.get('/my-jobs.csv', async (ctx) => {
    const { userId } = ctx.state;
    const timeZone = queryOf(ctx).timeZone || 'UTC';
    if (!isTimeZone(timeZone))
      throw new ApiError(400, 'invalid', 'timeZone must be a name such as America/Chicago.');
    const jobs = await readJobs(reader, userId, (await findJobs(reader, userId, EVERY)).ids);
    ctx.attachment(JOBS_FILE);
    ctx.type = CSV_TYPE;
    ctx.body = jobsCsv(jobs, userId, timeZone);
  });

  router.get('/agenda', async (ctx) => {
    const { userId } = ctx.state;
    const live = await findJobs(reader, userId, EVERY, 'live');
    const ended = await findJobs(reader, userId, { offset: 0, limit: ENDED_ON_AGENDA }, 'ended');
    const jobs = await readJobs(reader, userId, [...new Set([...live.ids, ...ended.ids])]);
    ctx.body = Object.fromEntries(
      Object.entries(agendaOf(jobs, clock())).map(([list, entries]) => [
        list,
        entries.map((entry) => presentAgendaEntry(entry, userId)),
      ]),
    );
  });

  router.get('/tasks/:id/receipt', async (ctx) => {
    ctx.body = presentReceipt(receiptOf((await readJob(ctx)).agreement, ctx.state.userId));
  });

  router.get('/tasks/:id/appointment.ics', async (ctx) => {
    const { seen, agreement } = await readJob(ctx);
    const calendar = calendarOf({
      agreement,
      events: viewsOf(seen, 'taskEvents'),
      address: viewsOf(seen, 'addresses')[0],
      url: linkTo(settings, `${ctx.protocol}://${ctx.host}`, taskPath(agreement.taskId)),
      now: clock(),
    });
    ctx.body = found(calendar, NO_APPOINTMENT);
    ctx.attachment(CALENDAR_FILE);
    ctx.type = CALENDAR_TYPE;
  });

  return router;
}
