import * as column from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const FileEntity = tableEntity('files', {
  name: 'File',
  properties: {
    id: column.key(),
    ownerId: { ...column.reference('owner_id', 'Profile'), index: true },
    status: column.text(),
    kind: column.nullable(column.text()),
    name: column.text(),
    width: column.integer(),
    height: column.integer(),
    bytes: column.integer(),
    digest: column.text(),
    attachedTo: column.json(),
    isDocument: column.boolean(),
    checkAt: { ...column.nullable(column.instant()), index: true },
    createdAt: column.instant(),
  },
});
