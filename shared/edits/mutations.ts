import * as z from 'zod/mini';
import { id } from '../input/id';
import { orElse } from '../input/reading';
import { textValue } from '../input/text';
import { defineMutation } from '../model/mutation';
import { editLogOf } from './edit-log';

/** Forgets texts that lost to another device's, once their author has read them. */
export const dismissVersion = defineMutation({
  input: z.object({ taskId: orElse(z.nullable(id('taskId')), null), versionId: textValue('versionId') }),
  scope: ({ taskId }, actorId) => ({ writes: [editLogOf(actorId, taskId)] }),
  decide: (rows, { taskId, versionId }, { actorId }) => ({
    changes: {
      editLogs: rows
        .within('editLogs', editLogOf(actorId, taskId).id)
        .map((log) => ({ ...log, others: log.others.filter(({ id }) => id !== versionId) })),
    },
  }),
});
