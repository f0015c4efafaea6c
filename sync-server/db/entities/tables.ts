import { personSearchable } from '../../../shared/people/browse';
import type { TableName, Tables } from '../../../shared/model/tables';
import { taskSearchable } from '../../../shared/tasks/browse';
import { ConversationEntity, MessageEntity } from './messages';
import { ProfileEntity } from './people';
import { ReplicaEntity } from './sync';
import {
  AddressEntity,
  AgreementEntity,
  BidEntity,
  ReviewEntity,
  TaskEntity,
  TaskEventEntity,
} from './tasks';

/** Where each table that mutations see is stored. */
export const TABLE_ENTITIES = {
  profiles: ProfileEntity,
  tasks: TaskEntity,
  addresses: AddressEntity,
  bids: BidEntity,
  agreements: AgreementEntity,
  reviews: ReviewEntity,
  taskEvents: TaskEventEntity,
  conversations: ConversationEntity,
  messages: MessageEntity,
  replicas: ReplicaEntity,
} satisfies Record<TableName, unknown>;

const DERIVED: { [Name in TableName]?: (row: Tables[Name]) => object } = {
  profiles: personSearchable,
  tasks: taskSearchable,
};

/** A row with the columns that only the database has. */
export const toStored = <Name extends TableName>(table: Name, row: Tables[Name]) => ({
  ...row,
  ...DERIVED[table]?.(row),
});
