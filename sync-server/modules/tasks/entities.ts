import { taskSearchable } from '../../../shared/domain/search/tasks';
import {
  bigint,
  double,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  off,
  reference,
  searchColumns,
  text,
} from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

const LISTED = `"status" = 'open' and "invited_doer_id" is null`;

export const TaskEntity = tableEntity('tasks', {
  name: 'Task',
  properties: {
    id: key(),
    creatorId: reference('creator_id', 'Profile'),
    title: text(),
    description: text(),
    category: text(),
    budget: bigint(),
    location: text(),
    latitude: nullable(double()),
    longitude: nullable(double()),
    dueDate: text(),
    dueDay: nullable(text()),
    dueAt: nullable(instant()),
    requirements: json(),
    preferredPaymentMethods: json(),
    paymentTerms: text(),
    checklist: list(),
    images: list(),
    status: text(),
    removed: off(),
    termsRevision: integer(),
    invitedDoerId: { ...nullable(reference('invited_doer_id', 'Profile')), index: true },
    offerEndsAt: { ...nullable(instant()), index: true },
    closesAt: { ...nullable(instant()), index: true },
    ...searchColumns(),
    createdAt: instant(),
  },
  indexes: [
    { properties: ['creatorId', 'createdAt'] },
    { properties: ['status', 'createdAt'] },
    {
      name: 'task_listed_newest',
      expression: `create index "task_listed_newest" on "task" ("created_at" desc, "id") where ${LISTED}`,
    },
    // Missing where the database does not offer pg_trgm. Searches then give the same answers, more slowly.
    {
      name: 'task_listed_text',
      expression: `create index "task_listed_text" on "task" using gin ("search_text" gin_trgm_ops, "location_text" gin_trgm_ops) with (gin_pending_list_limit = 256) where ${LISTED}`,
    },
  ],
  derive: taskSearchable,
});

export const AddressEntity = tableEntity('addresses', {
  name: 'Address',
  properties: { id: key(), streetAddress: text(), accessNotes: text() },
});

export const TaskEventEntity = tableEntity('taskEvents', {
  name: 'TaskEvent',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    position: integer(),
    type: text(),
    actorId: nullable(text()),
    bidId: nullable(text()),
    revision: nullable(integer()),
    changes: json(),
    note: text(),
    slot: nullable(json()),
    writtenAt: nullable(instant()),
    createdAt: instant(),
  },
});

export const TurnEntity = tableEntity('turns', {
  name: 'Turn',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    position: integer(),
    doerId: { ...nullable(reference('doer_id', 'Profile')), index: true },
    minutes: integer(),
    status: text(),
  },
});
