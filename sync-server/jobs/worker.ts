import { run, type Runner, type TaskList } from 'graphile-worker';
import type { DomainEvent } from '../../shared/model/events';
import { clearUpAfter } from '../account/clear-up';
import { releaseFiles, settleFile } from '../files/upkeep';
import type { Services } from '../services';
import { archiveMessageAt } from './archive-messages';
import { recountPerson } from './recount-person';
import { republishPerson } from './republish-person';
import { tidy } from './tidy';
import { runTimers } from './timers';
import { workerLogger } from './worker-logger';

type Handlers = { [Event in DomainEvent as Event['type']]: (event: Event) => Promise<void> };

export function startWorker(services: Services): Promise<Runner> {
  const handlers: Handlers = {
    'person-changed': (event) => republishPerson(services, event.personId),
    'record-changed': (event) => recountPerson(services, event.personId),
    'account-deleted': (event) => clearUpAfter(services, event.personId),
    'file-judged': (event) => settleFile(services, event.fileId),
    'files-dropped': (event) => releaseFiles(services, event.fileIds),
    'conversation-grew': (event) => archiveMessageAt(services, event.conversationId, event.archivePosition),
  };
  return run({
    pgPool: services.database.pool,
    concurrency: 2,
    noHandleSignals: true,
    logger: workerLogger(services.log),
    taskList: { ...(handlers as TaskList), timers: () => runTimers(services), tidy: () => tidy(services) },
    crontab: ['* * * * * timers ?max=1', '17 4 * * * tidy ?fill=1d'].join('\n'),
  });
}
