import type { TableName, Tables } from '../../../shared/model/tables';
import { personSearchable } from '../../../shared/people/browse';
import { limitedCardOf } from '../../../shared/people/card';
import { taskSearchable } from '../../../shared/tasks/browse';
import { NotificationEntity } from './alerts';
import { EditLogEntity } from './edits';
import { ProofEntity, QuestionEntity, SeriesEntity, TurnEntity } from './field';
import { FileEntity } from './files';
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
import { AuditEntryEntity, ReportEntity } from './trust';

/** Where each table that mutations see is stored. */
export const TABLE_ENTITIES = {
  profiles: ProfileEntity,
  tasks: TaskEntity,
  addresses: AddressEntity,
  bids: BidEntity,
  agreements: AgreementEntity,
  reviews: ReviewEntity,
  taskEvents: TaskEventEntity,
  questions: QuestionEntity,
  proofs: ProofEntity,
  turns: TurnEntity,
  series: SeriesEntity,
  editLogs: EditLogEntity,
  conversations: ConversationEntity,
  messages: MessageEntity,
  replicas: ReplicaEntity,
  notifications: NotificationEntity,
  files: FileEntity,
  reports: ReportEntity,
  auditEntries: AuditEntryEntity,
} satisfies Record<TableName, unknown>;

const DERIVED: { [Name in TableName]?: (row: Tables[Name]) => object } = {
  // A search must not find a limited profile by what it hides.
  profiles: (profile) =>
    personSearchable(profile.profilePrivacy === 'limited' ? limitedCardOf(profile) : profile),
  tasks: taskSearchable,
};

/** A row with the columns that only the database has. */
export const toStored = <Name extends TableName>(table: Name, row: Tables[Name]) => ({
  ...row,
  ...DERIVED[table]?.(row),
});
