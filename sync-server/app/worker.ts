import type { TaskList } from 'graphile-worker';
import type { DomainEvent } from '../../shared/kernel/events';
import { mailJobs } from '../modules/account-mail/send-account-mail';
import { clearUp } from '../modules/accounts/clear-up';
import { deliver, type AlertJob } from '../modules/alerts/deliver';
import { notifyMatches } from '../modules/alerts/matches';
import { notify } from '../modules/alerts/notify';
import { retractFrom, retractMatches, retractQuotes, rewriteOffers } from '../modules/alerts/upkeep';
import { archiveMessageAt } from '../modules/chat/archive-messages';
import { releaseFiles, settleFile } from '../modules/files/upkeep';
import { recountPerson } from '../modules/people/recount-person';
import { republishPerson } from '../modules/people/republish-person';
import { stopSeriesOf } from '../modules/series/stop-series';
import { runTimers } from '../modules/timers/timers';
import { endDealingsOf } from '../modules/trust/end-dealings';
import { freeOrphanedJobs, keepRunning, type Stoppable } from '../platform/queue/runner';
import type { Services } from '../sync/services';
import { openChannels } from './channels';
import { tidy } from './tidy';

type Handlers = { [Event in DomainEvent as Event['type']]: (event: Event) => Promise<void> };

const SWEEP_MS = 3000;

export async function startWorker(services: Services): Promise<Stoppable> {
  if (!services.settings.RUN_JOBS) return { stop: () => Promise.resolve() };
  const channels = openChannels(services);
  const handlers: Handlers = {
    'person-changed': (event) => republishPerson(services, event.personId),
    'record-changed': (event) => recountPerson(services, event.personId),
    'account-deleted': (event) => clearUp(services, event.personId),
    'alerts-raised': (event) => notify(services, channels, event.alerts),
    'task-listed': (event) => notifyMatches(services, channels, event.taskId, event.at),
    'task-edited': (event) => rewriteOffers(services, event.taskId),
    'task-unlisted': (event) => retractMatches(services, event.taskId),
    async 'taken-down'({ quotedId }) {
      await retractQuotes(services, quotedId);
      await stopSeriesOf(services, quotedId);
    },
    'dealings-ended': (event) => endDealingsOf(services, event.personId, event.otherId),
    'person-left': (event) => retractFrom(services, event.personId),
    'file-judged': (event) => settleFile(services, event.fileId),
    'files-dropped': (event) => releaseFiles(services, event.fileIds),
    'conversation-grew': (event) => archiveMessageAt(services, event.conversationId, event.archivePosition),
  };
  const upkeep = { timers: () => runTimers(services), tidy: () => tidy(services) };
  const runners = await Promise.all([
    keepRunning(services, {
      concurrency: 2,
      taskList: { ...(handlers as TaskList), ...upkeep },
      crontab: ['* * * * * timers ?max=3', '17 4 * * * tidy ?fill=1d'].join('\n'),
    }),
    // Apart, so that a slow outside service holds up none of the above. These mostly wait.
    keepRunning(services, {
      concurrency: 16,
      crontab: '',
      taskList: { deliver: (job) => deliver(services, channels, job as AlertJob), ...mailJobs(services) },
    }),
  ]);
  const sweep = setInterval(() => {
    freeOrphanedJobs(services.database.pool).catch(() => undefined);
  }, SWEEP_MS);
  return {
    async stop() {
      clearInterval(sweep);
      await Promise.all(runners.map((runner) => runner.stop()));
    },
  };
}
