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
  reference,
  text,
} from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const AgreementEntity = tableEntity('agreements', {
  name: 'Agreement',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    creatorId: { ...reference('creator_id', 'Profile'), index: true },
    doerId: { ...reference('doer_id', 'Profile'), index: true },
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

export const ProofEntity = tableEntity('proofs', {
  name: 'Proof',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    agreementId: reference('agreement_id', 'Agreement'),
    item: integer(),
    done: boolean(),
    note: text(),
    before: json(),
    after: json(),
    doneAt: nullable(instant()),
    otherNotes: list(),
    changedAt: { ...json(), default: '{}' },
    late: nullable(json()),
  },
});
