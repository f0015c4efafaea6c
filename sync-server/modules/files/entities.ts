import {
  boolean,
  instant,
  integer,
  json,
  key,
  nullable,
  reference,
  text,
} from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const FileEntity = tableEntity('files', {
  name: 'File',
  properties: {
    id: key(),
    ownerId: { ...reference('owner_id', 'Profile'), index: true },
    status: text(),
    kind: nullable(text()),
    name: text(),
    width: integer(),
    height: integer(),
    bytes: integer(),
    digest: text(),
    attachedTo: json(),
    isDocument: boolean(),
    checkAt: { ...nullable(instant()), index: true },
    createdAt: instant(),
  },
});
