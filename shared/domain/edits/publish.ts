import { pick } from '../../kernel/fields';
import type { RowSet } from '../../kernel/row-set';
import { userFeed } from '../../protocol/feeds';
import { publishTo, type Publication } from '../../registry/collections';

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
