import { publishTo, type Publication } from '../model/collections';
import { pick } from '../model/fields';
import type { RowSet } from '../model/row-set';
import { userFeed } from '../sync/feeds';

export const publishEditLog = (rows: RowSet, id: string): Publication[] =>
  rows
    .within('editLogs', id)
    .filter(({ clashed }) => clashed)
    .flatMap((log) =>
      publishTo(
        [userFeed(log.userId)],
        'editLogs',
        pick(log, ['id', 'userId', 'taskId', 'changedAt', 'others', 'clashed']),
      ),
    );
