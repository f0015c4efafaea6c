import { limitedCardOf } from '../../shared/domain/people/card';
import { personSearchable } from '../../shared/domain/search/people';
import { taskSearchable } from '../../shared/domain/search/tasks';
import type { TableName, Tables } from '../../shared/kernel/names';
import { NotificationEntity } from '../modules/alerts/entities';
import { ConversationEntity, MessageEntity } from '../modules/chat/entities';
import { EditLogEntity } from '../modules/edits/entities';
import { FileEntity } from '../modules/files/entities';
import { ProfileEntity } from '../modules/people/entities';
import { ProofEntity, QuestionEntity, SeriesEntity, TurnEntity } from '../modules/questions/entities';
import {
  AddressEntity,
  AgreementEntity,
  BidEntity,
  ReviewEntity,
  TaskEntity,
  TaskEventEntity,
} from '../modules/tasks/entities';
import { AuditEntryEntity, ReportEntity } from '../modules/trust/entities';
import { ReplicaEntity } from '../sync/entities';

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
