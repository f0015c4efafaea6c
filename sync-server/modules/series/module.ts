import { defineModule } from '../define-module';
import * as entities from './entities';
import { repeatTask, stopSeriesOf } from './repeat-task';
import { seriesRoutes } from './routes';

export const seriesModule = defineModule({
  name: 'series',
  routes: seriesRoutes,
  entities,
  subscribers: (services) => ({
    'task-taken-down': ({ taskId }) => stopSeriesOf(services, taskId),
  }),
  async timers(services) {
    const { database, clock, log } = services;
    for (const series of await database.em().find(entities.SeriesEntity, { nextAt: { $lte: clock() } }))
      await repeatTask(services, series).catch((err: unknown) =>
        log.error({ err, id: series.id }, 'A timer failed'),
      );
  },
});
