import { boolean, json, key, nullable, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const EditLogEntity = tableEntity('editLogs', {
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
