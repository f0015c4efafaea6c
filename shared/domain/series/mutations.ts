import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { id } from '../../values/input/fields';
import { refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';

export const SERIES_NOT_FOUND = refuse('not-found', phrase('task.series-not-found'));

/** Tasks that it has already posted stay as they are. */
const stopSeries = defineMutation({
  input: z.object({ seriesId: id('seriesId') }),
  scope: ({ seriesId }) => ({ writes: [{ kind: 'series', id: seriesId }] }),
  decide(rows, { seriesId }, { actorId }) {
    const series = rows.get('series', seriesId);
    return series?.creatorId === actorId
      ? { changes: { series: [{ ...series, nextAt: null }] } }
      : SERIES_NOT_FOUND;
  },
});

export const SERIES_MUTATIONS = {
  'series.stop': stopSeries,
};
