import { EntitySchema } from '@mikro-orm/core';
import type { Bid } from '../../../shared/bids/bid';
import type { Agreement } from '../../../shared/tasks/agreement';
import type { Task, TaskEvent } from '../../../shared/tasks/task';
import { bigint, boolean, double, instant, integer, json, key, nullable, reference, text } from './columns';
import { ProfileEntity } from './people';

export const TaskEntity = new EntitySchema<Task>({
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
    status: text(),
    termsRevision: integer(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['creatorId', 'createdAt'] }, { properties: ['status', 'createdAt'] }],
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
    revision: integer(),
    termsRevision: integer(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['doerId', 'createdAt'] }],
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
  },
  uniques: [
    {
      name: 'agreement_one_per_task',
      expression: `create unique index "agreement_one_per_task" on "agreement" ("task_id") where "status" <> 'called-off'`,
    },
  ],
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
    createdAt: instant(),
  },
});
