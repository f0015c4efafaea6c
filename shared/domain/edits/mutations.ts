import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { id, orElse, textValue } from '../../values/input/fields';
import { editLogOf } from './edit-log';

/** Forgets texts that lost to another device's, once their author has read them. */
const dismissVersion = defineMutation({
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

export const EDIT_MUTATIONS = {
  'edit.dismiss': dismissVersion,
};
