import type { AuditEntry } from '../domain/admin/audit';
import type { Notification } from '../domain/alerts/notification';
import type { Bid } from '../domain/bids/bid';
import type { Conversation, Message } from '../domain/chat/conversation';
import type { EditLog } from '../domain/edits/edit-log';
import type { StoredFile } from '../domain/files/file';
import type { Agreement } from '../domain/hires/agreement';
import type { Proof } from '../domain/hires/proof';
import type { Profile } from '../domain/people/profile';
import type { Question } from '../domain/questions/question';
import type { Review } from '../domain/reviews/review';
import type { Series } from '../domain/series/series';
import type { Address, Task, TaskEvent } from '../domain/tasks/task';
import type { Turn } from '../domain/tasks/turn';
import type { Report } from '../domain/trust/report';
import type { Aggregate, AggregateKind } from '../kernel/aggregate';
import type { ReplicaState } from '../protocol/replica';

/** The rows that mutations read and write. */
export interface Tables {
  profiles: Profile;
  tasks: Task;
  addresses: Address;
  bids: Bid;
  agreements: Agreement;
  reviews: Review;
  taskEvents: TaskEvent;
  questions: Question;
  proofs: Proof;
  turns: Turn;
  series: Series;
  editLogs: EditLog;
  conversations: Conversation;
  messages: Message;
  replicas: ReplicaState;
  notifications: Notification;
  files: StoredFile;
  reports: Report;
  auditEntries: AuditEntry;
}

export type TableName = keyof Tables;
export type TableRows = { [Name in TableName]?: Tables[Name][] };

interface TableShape<Row> {
  aggregate: AggregateKind;
  /** The field that holds the aggregate's id. */
  by: keyof Row & string;
  /** The fields that name people whom the aggregate's views embed. */
  people: (keyof Row & string)[];
}

export const TABLES: { [Name in TableName]: TableShape<Tables[Name]> } = {
  profiles: { aggregate: 'person', by: 'id', people: [] },
  tasks: { aggregate: 'task', by: 'id', people: ['creatorId', 'invitedDoerId'] },
  addresses: { aggregate: 'task', by: 'id', people: [] },
  bids: { aggregate: 'task', by: 'taskId', people: ['doerId'] },
  agreements: { aggregate: 'task', by: 'taskId', people: [] },
  reviews: { aggregate: 'task', by: 'taskId', people: [] },
  taskEvents: { aggregate: 'task', by: 'taskId', people: [] },
  questions: { aggregate: 'task', by: 'taskId', people: ['askerId'] },
  proofs: { aggregate: 'task', by: 'taskId', people: [] },
  turns: { aggregate: 'task', by: 'taskId', people: ['doerId'] },
  series: { aggregate: 'series', by: 'id', people: ['creatorId', 'invitedDoerId', 'lastDoerId'] },
  editLogs: { aggregate: 'edits', by: 'id', people: [] },
  conversations: { aggregate: 'conversation', by: 'id', people: ['firstId', 'secondId'] },
  messages: { aggregate: 'message', by: 'id', people: [] },
  replicas: { aggregate: 'replica', by: 'id', people: [] },
  notifications: { aggregate: 'notification', by: 'id', people: [] },
  files: { aggregate: 'file', by: 'id', people: [] },
  reports: { aggregate: 'report', by: 'id', people: [] },
  auditEntries: { aggregate: 'audit', by: 'id', people: [] },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export function aggregateOf<Name extends TableName>(table: Name, row: Tables[Name]): Aggregate {
  return { kind: TABLES[table].aggregate, id: String(row[TABLES[table].by]) };
}

export function eachRow(rows: TableRows): { table: TableName; row: Tables[TableName] }[] {
  return TABLE_NAMES.flatMap((table) => (rows[table] ?? []).map((row) => ({ table, row })));
}
