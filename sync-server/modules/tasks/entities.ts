import { EntitySchema } from '@mikro-orm/core';
import type { Bid } from '../../../shared/domain/bids/bid';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import type { Review } from '../../../shared/domain/reviews/review';
import type { Address } from '../../../shared/domain/tasks/address';
import type { TaskEvent } from '../../../shared/domain/tasks/history';
import type { Task } from '../../../shared/domain/tasks/task';
import type { Searchable } from '../../../shared/values/search/search';
import {
  bigint,
  boolean,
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
import { ProfileEntity } from '../people/entities';

const LISTED = `"status" = 'open' and "invited_doer_id" is null`;

export const TaskEntity = new EntitySchema<Task & Searchable>({
  name: 'Task',
  properties: {
    id: key(),
    creatorId: reference('creator_id', ProfileEntity),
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
    invitedDoerId: { ...nullable(reference('invited_doer_id', ProfileEntity)), index: true },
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
});

export const AddressEntity = new EntitySchema<Address>({
  name: 'Address',
  properties: { id: key(), streetAddress: text(), accessNotes: text() },
});

export const BidEntity = new EntitySchema<Bid>({
  name: 'Bid',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', TaskEntity), index: true },
    doerId: reference('doer_id', ProfileEntity),
    amount: bigint(),
    message: text(),
    estimatedTime: text(),
    qualifications: json(),
    needsSiteVisit: boolean(),
    siteVisitCost: bigint(),
    preferredPaymentMethods: json(),
    paymentTerms: text(),
    depositPercentage: integer(),
    status: text(),
    rejectedBecause: nullable(text()),
    counters: list(),
    validUntil: nullable(instant()),
    revision: integer(),
    termsRevision: integer(),
    createdAt: instant(),
  },
  indexes: [
    { properties: ['doerId', 'createdAt'] },
    {
      name: 'bid_running_out',
      expression: `create index "bid_running_out" on "bid" ("valid_until") where "status" = 'pending' and "valid_until" is not null`,
    },
  ],
  uniques: [
    {
      name: 'bid_one_live_per_doer',
      expression: `create unique index "bid_one_live_per_doer" on "bid" ("task_id", "doer_id") where "status" in ('pending', 'accepted')`,
    },
  ],
});

export const AgreementEntity = new EntitySchema<Agreement>({
  name: 'Agreement',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', TaskEntity), index: true },
    creatorId: { ...reference('creator_id', ProfileEntity), index: true },
    doerId: { ...reference('doer_id', ProfileEntity), index: true },
    task: json(),
    offer: json(),
    feePercent: double(),
    fee: bigint(),
    status: text(),
    createdAt: instant(),
    startedAt: nullable(instant()),
    markedDoneAt: nullable(instant()),
    completesAt: { ...nullable(instant()), index: true },
    endedAt: nullable(instant()),
    calledOffBy: nullable(text()),
    calledOffReason: text(),
    reviewsCloseAt: { ...nullable(instant()), index: true },
    appointment: nullable(json()),
    proposedAppointment: nullable(json()),
    remindAt: { ...nullable(instant()), index: true },
    changeOrders: list(),
    dispute: nullable(json()),
    disputedAt: { ...nullable(instant()), index: true },
    paid: nullable(json()),
  },
  uniques: [
    {
      name: 'agreement_one_per_task',
      expression: `create unique index "agreement_one_per_task" on "agreement" ("task_id") where "status" <> 'called-off'`,
    },
  ],
});

export const ReviewEntity = new EntitySchema<Review>({
  name: 'Review',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', TaskEntity), index: true },
    agreementId: reference('agreement_id', AgreementEntity),
    reviewerId: reference('reviewer_id', ProfileEntity),
    revieweeId: reference('reviewee_id', ProfileEntity),
    by: text(),
    category: text(),
    rating: integer(),
    comment: text(),
    revealed: boolean(),
    removed: off(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['revieweeId', 'createdAt'] }],
  uniques: [{ properties: ['agreementId', 'reviewerId'] }],
});

export const TaskEventEntity = new EntitySchema<TaskEvent>({
  name: 'TaskEvent',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', TaskEntity), index: true },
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
