import type { TaskList } from 'graphile-worker';
import type { DomainEvent, EventType } from '../../shared/kernel/events';
import type { Subscriber } from '../modules/define-module';
import { taskListOf } from '../platform/queue/backlog';
import { freeOrphanedItems, keepRunning, type Stoppable } from '../platform/queue/runner';
import { BACKLOG_QUEUES, type Lane } from '../platform/queue/turns';
import type { Hub } from '../sync/hub';
import type { Services } from '../sync/services';
import { LANES } from './lanes';
import { MODULES } from './modules';

const SWEEP_MS = 3000;

/** Every module's subscribers, each with the name that its events are queued under. */
export const openSubscribers = (services: Services) =>
  MODULES.flatMap(({ name, subscribers }) =>
    Object.entries(subscribers?.(services) ?? {}).map(([type, subscriber]) => {
      const handle = subscriber as Subscriber<DomainEvent>;
      async function run(items: unknown[]) {
        const events = items.map((item) => (item as { event: DomainEvent }).event);
        if ('together' in handle) await handle.together(events);
        else for (const event of events) await handle(event);
      }
      const lane = LANES[type as EventType];
      return { type, name: `${name}:${type}`, lane, together: 'together' in handle, run };
    }),
  );

/** A module that fails holds up no other. */
const runInEach = (part: 'timers' | 'tidy') => async (services: Services) => {
  const failures: unknown[] = [];
  for (const module of MODULES)
    await module[part]?.(services).catch((error: unknown) => failures.push(error));
  if (failures.length) throw failures[0];
};

export const runTimers = runInEach('timers');
export const tidy = runInEach('tidy');

export async function startWorker(services: Services, hub: Pick<Hub, 'delivered'>): Promise<Stoppable> {
  if (!services.settings.RUN_JOBS) return { stop: () => Promise.resolve() };
  // An event arrives just as its change is going out to the sockets, which would otherwise share the thread with it.
  const subscribers = openSubscribers(services).map((one) => ({
    ...one,
    run: (items: unknown[]) => hub.delivered().then(() => one.run(items)),
  }));
  const runLane = (lane: Lane, crontab: string, scheduled: TaskList) =>
    keepRunning(services, {
      concurrency: BACKLOG_QUEUES + 1,
      taskList: {
        ...taskListOf(
          services.database.pool,
          subscribers.filter((one) => one.lane === lane),
        ),
        ...scheduled,
      },
      crontab,
    });
  const senders = MODULES.flatMap((module) => Object.entries(module.senders?.(services) ?? {}));
  const runners = await Promise.all([
    runLane('prompt', '* * * * * timers ?max=3', { timers: () => runTimers(services) }),
    runLane('bulk', '17 4 * * * tidy ?fill=1d', { tidy: () => tidy(services) }),
    // Apart, so that a slow outside service holds up none of the above. With a worker for each queue, it holds up no
    // other service either.
    keepRunning(services, {
      concurrency: MODULES.reduce((sum, module) => sum + (module.queues?.(services.settings) ?? 0), 0),
      crontab: '',
      taskList: Object.fromEntries(senders) as unknown as TaskList,
    }),
  ]);
  const sweep = setInterval(() => {
    freeOrphanedItems(services.database.pool).catch(() => undefined);
  }, SWEEP_MS);
  return {
    async stop() {
      clearInterval(sweep);
      await Promise.all(runners.map((runner) => runner.stop()));
    },
  };
}
