import * as z from 'zod/mini';
import { seriesAnswer } from '../../../shared/domain/series/answers';
import { SERIES_NOT_FOUND } from '../../../shared/domain/series/mutations';
import { idsOf } from '../../../shared/kernel/fields';
import { viewsOf } from '../../../shared/kernel/names';
import { pathId } from '../../api/inputs';
import { mutationRoutes, type ActionTarget } from '../../api/mutation-routes';
import { PAGED } from '../../api/paged';
import { memberRoute } from '../../api/route';
import { found } from '../../platform/http/api-error';
import { aggregatesOf } from '../../sync/reader';
import { SeriesEntity } from './entities';

const THE_SERIES: ActionTarget<z.input<typeof seriesAnswer>> = {
  supplies: ['seriesId'],
  answer: seriesAnswer,
  locate({ params }) {
    const id = pathId(params.id, SERIES_NOT_FOUND);
    return {
      ids: { seriesId: id },
      aggregate: { kind: 'series', id },
      present: (seen) => found(viewsOf(seen, 'series')[0], SERIES_NOT_FOUND),
    };
  },
};

export const seriesRoutes = [
  memberRoute('GET /api/my-series', 'Your repeating tasks', {
    query: PAGED,
    answer: z.array(seriesAnswer),
    async handle({ services: { reader }, userId, query }) {
      const ids = idsOf(await query.rows(SeriesEntity, { creatorId: userId }, { startedAt: 'desc' }));
      return viewsOf(await reader.see(userId, aggregatesOf('series', ids)), 'series');
    },
  }),
  ...mutationRoutes(THE_SERIES, [['DELETE /api/series/:id', 'Stop a repeating task', 'series.stop']]),
];
