import { EntitySchema } from '@mikro-orm/core';
import type { StoredFile } from '../../../shared/domain/files/file';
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
import { ProfileEntity } from '../people/entities';

export const FileEntity = new EntitySchema<StoredFile>({
  name: 'File',
  properties: {
    id: key(),
    ownerId: { ...reference('owner_id', ProfileEntity), index: true },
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
