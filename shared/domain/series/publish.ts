import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';

export const publishSeries = (rows: RowSet, id: string): Publication[] =>
  rows.within('series', id).flatMap((series) =>
    publishTo([userFeed(series.creatorId)], 'series', {
      ...pick(series, ['id', 'creatorId', 'title', 'repeat', 'offerToLastDoer', 'invitedDoerId']),
      ...pick(series, ['lastTaskId', 'lastDoerId', 'timeZone', 'startedAt', 'nextAt', 'stoppedBecause']),
    }),
  );
