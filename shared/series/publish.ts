import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import type { RowSet } from '../model/row-set';
import { userFeed } from '../sync/feeds';

export const publishSeries = (rows: RowSet, id: string): Publication[] =>
  rows.within('series', id).flatMap((series) =>
    publishTo([userFeed(series.creatorId)], 'series', {
      ...pick(series, ['id', 'creatorId', 'title', 'repeat', 'offerToLastDoer', 'invitedDoerId']),
      ...pick(series, ['lastTaskId', 'lastDoerId', 'timeZone', 'startedAt', 'nextAt', 'stoppedBecause']),
    }),
  );
