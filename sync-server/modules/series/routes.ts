import * as z from 'zod/mini';
import { seriesAnswer } from '../../../shared/domain/series/answers';
import { SERIES_NOT_FOUND } from '../../../shared/domain/series/mutations';
import type { Series } from '../../../shared/domain/series/series';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { MEMBER } from '../../api/access';
import { pathId } from '../../api/inputs';
import { isoTime } from '../../api/iso-time';
import { mutationRoutes, type ActionTarget } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { defineRoute } from '../../api/route';
import { found } from '../../platform/http/api-error';
import { aggregatesOf, findPage } from '../../sync/reader';
import { SeriesEntity } from './entities';

const presentSeries = (series: Series) => ({
  ...pick(series, ['id', 'title', 'repeat', 'offerToLastDoer', 'lastTaskId', 'stoppedBecause']),
  nextAt: isoTime(series.nextAt),
});

const THE_SERIES: ActionTarget<z.infer<typeof seriesAnswer>> = {
  supplies: ['seriesId'],
  answer: seriesAnswer,
  locate({ params }) {
    const id = pathId(params.id, SERIES_NOT_FOUND);
    return {
      ids: { seriesId: id },
      aggregate: { kind: 'series', id },
      present: (seen) => presentSeries(found(viewsOf(seen, 'series')[0], SERIES_NOT_FOUND)),
    };
  },
};

export const seriesRoutes = [
  defineRoute('GET /api/my-series', {
    summary: 'Your repeating tasks',
    access: MEMBER,
    query: PAGED,
    answer: z.array(seriesAnswer),
    async handle({ services: { reader }, userId, query }) {
      const orderBy = { startedAt: 'desc', id: 'asc' } as const;
      const ids = await query.page((window) =>
        findPage(window, (page) =>
          reader.em().find(SeriesEntity, { creatorId: userId }, { ...page, fields: ['id'], orderBy }),
        ),
      );
      return viewsOf(await reader.see(userId, aggregatesOf('series', ids)), 'series').map(presentSeries);
    },
  }),
  ...mutationRoutes(THE_SERIES, [['DELETE /api/series/:id', 'Stop a repeating task', 'series.stop']]),
];
