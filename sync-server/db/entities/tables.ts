import type { EntitySchema } from '@mikro-orm/core';
import type { TableName, Tables } from '../../../shared/model/tables';
import { ConversationEntity, MessageEntity } from './messages';
import { ProfileEntity } from './people';
import { ReplicaEntity } from './sync';
import { AgreementEntity, BidEntity, TaskEntity, TaskEventEntity } from './tasks';

/** Where each table that mutations see is stored. */
export const TABLE_ENTITIES: { [Name in TableName]: EntitySchema<Tables[Name]> } = {
  profiles: ProfileEntity,
  tasks: TaskEntity,
  bids: BidEntity,
  agreements: AgreementEntity,
  taskEvents: TaskEventEntity,
  conversations: ConversationEntity,
  messages: MessageEntity,
  replicas: ReplicaEntity,
};
