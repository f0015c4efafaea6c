import { SERIES_NOT_FOUND } from '../../../shared/domain/series/mutations';
import type { Series } from '../../../shared/domain/series/series';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { mutateAs, paged, pathId } from '../../api/inputs';
import { signedInRouter } from '../../api/access';
import { aggregatesOf, findPage } from '../../sync/reader';
import type { Services } from '../../sync/services';
import { isoTime } from '../people/present';
import { SeriesEntity } from './entities';

const presentSeries = (series: Series) => ({
  ...pick(series, ['id', 'title', 'repeat', 'offerToLastDoer', 'lastTaskId', 'stoppedBecause']),
  nextAt: isoTime(series.nextAt),
});

export function seriesRoutes({ reader, writer }: Services) {
  const router = signedInRouter('/api');

  router.get('/my-series', async (ctx) => {
    const { userId } = ctx.state;
    const orderBy = { startedAt: 'desc', id: 'asc' } as const;
    const ids = await paged(ctx, (window) =>
      findPage(window, (page) =>
        reader.em().find(SeriesEntity, { creatorId: userId }, { ...page, fields: ['id'], orderBy }),
      ),
    );
    ctx.body = viewsOf(await reader.see(userId, aggregatesOf('series', ids)), 'series').map(presentSeries);
  });

  router.delete('/series/:id', async (ctx) => {
    const id = pathId(ctx, SERIES_NOT_FOUND);
    const seen = await mutateAs(writer, ctx, 'series.stop', { seriesId: id }, { kind: 'series', id });
    [ctx.body] = viewsOf(seen, 'series').map(presentSeries);
  });
  return router;
}
