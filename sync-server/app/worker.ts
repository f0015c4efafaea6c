import type { TaskList } from 'graphile-worker';
import { freeOrphanedItems, keepRunning, type Stoppable } from '../platform/queue/runner';
import type { Hub } from '../sync/hub';
import type { Services } from '../sync/services';
import { MODULES } from './modules';

const SWEEP_MS = 3000;

/** Every module's subscribers, each with the name that its events are queued under. */
export const openSubscribers = (services: Services) =>
  MODULES.flatMap(({ name, subscribers }) =>
    Object.entries(subscribers?.(services) ?? {}).map(([type, handle]) => ({
      type,
      name: `${name}:${type}`,
      run: (item: unknown) => handle((item as { event: never }).event),
    })),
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

export async function startWorker(services: Services, hub: Hub): Promise<Stoppable> {
  if (!services.settings.RUN_JOBS) return { stop: () => Promise.resolve() };
  // An event arrives just as its change is going out to the sockets, which would otherwise share the thread with it.
  const subscribers = openSubscribers(services).map(
    ({ name, run }) => [name, (item: unknown) => hub.delivered().then(() => run(item))] as const,
  );
  const senders = MODULES.flatMap((module) => Object.entries(module.senders?.(services) ?? {}));
  const runners = await Promise.all([
    keepRunning(services, {
      concurrency: 2,
      taskList: {
        ...Object.fromEntries(subscribers),
        timers: () => runTimers(services),
        tidy: () => tidy(services),
      },
      crontab: ['* * * * * timers ?max=3', '17 4 * * * tidy ?fill=1d'].join('\n'),
    }),
    // Apart, so that a slow outside service holds up none of the above. These mostly wait.
    keepRunning(services, {
      concurrency: 16,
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
