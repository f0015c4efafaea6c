import type { TaskList } from 'graphile-worker';
import type { DomainEvent } from '../../shared/model/events';
import { clearUp } from '../account/clear-up';
import { openChannels } from '../alerts/channels';
import { deliver, type AlertJob } from '../alerts/deliver';
import { notifyMatches } from '../alerts/matches';
import { notify } from '../alerts/notify';
import { retractFrom, retractMatches, retractQuotes, rewriteOffers } from '../alerts/upkeep';
import { releaseFiles, settleFile } from '../files/upkeep';
import { mailJobs } from '../mail/jobs';
import type { Services } from '../services';
import { archiveMessageAt } from './archive-messages';
import { endDealingsOf } from './end-dealings';
import { recountPerson } from './recount-person';
import { republishPerson } from './republish-person';
import { freeOrphanedJobs, keepRunning, type Stoppable } from './runner';
import { stopSeriesOf } from './stop-series';
import { tidy } from './tidy';
import { runTimers } from './timers';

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
