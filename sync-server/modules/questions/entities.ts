import { EntitySchema } from '@mikro-orm/core';
import type { Proof } from '../../../shared/domain/hires/proof';
import type { Question } from '../../../shared/domain/questions/question';
import type { Series } from '../../../shared/domain/series/series';
import type { Turn } from '../../../shared/domain/tasks/turn';
import {
  boolean,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  reference,
  text,
} from '../../platform/database/columns';
import { ProfileEntity } from '../people/entities';
import { AgreementEntity, TaskEntity } from '../tasks/entities';

const ofTask = () => ({ ...reference('task_id', TaskEntity), index: true });

export const QuestionEntity = new EntitySchema<Question>({
  name: 'Question',
  properties: {
    id: key(),
    taskId: ofTask(),
    askerId: { ...reference('asker_id', ProfileEntity), index: true },
    content: text(),
    answer: text(),
    answeredAt: nullable(instant()),
    removed: boolean(),
    createdAt: instant(),
  },
});

export const ProofEntity = new EntitySchema<Proof>({
  name: 'Proof',
  properties: {
    id: key(),
    taskId: ofTask(),
    agreementId: reference('agreement_id', AgreementEntity),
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

export const TurnEntity = new EntitySchema<Turn>({
  name: 'Turn',
  properties: {
    id: key(),
    taskId: ofTask(),
    position: integer(),
    doerId: { ...nullable(reference('doer_id', ProfileEntity)), index: true },
    minutes: integer(),
    status: text(),
  },
});

export const SeriesEntity = new EntitySchema<Series>({
  name: 'Series',
  properties: {
    id: key(),
    creatorId: { ...reference('creator_id', ProfileEntity), index: true },
    title: text(),
    repeat: text(),
    offerToLastDoer: boolean(),
    invitedDoerId: { ...nullable(text()), index: true },
    lastTaskId: text(),
    lastDoerId: { ...nullable(text()), index: true },
    timeZone: text(),
    startedAt: instant(),
    nextAt: { ...nullable(instant()), index: true },
    stoppedBecause: text(),
  },
});
