import { EntitySchema } from '@mikro-orm/core';
import type { EditLog } from '../../../shared/domain/edits/edit-log';
import { boolean, json, key, nullable, text } from '../../platform/database/columns';

export const EditLogEntity = new EntitySchema<EditLog>({
  name: 'EditLog',
  properties: {
    id: key(),
    userId: { ...text(), index: true },
    taskId: nullable(text()),
    changedAt: json(),
    others: json(),
    clashed: boolean(),
  },
});
