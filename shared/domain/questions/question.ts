import { defineCollection } from '../../kernel/collection';
import { defaultsOf, shown, type RowOf } from '../../kernel/row';
import type { Instant } from '../../values/time/time';
import { tagIn, type PersonTag } from '../people/tag';
import { creatorAnd, postedBy, readersOf } from '../tasks/audience';

const QUESTION_FIELDS = {
  id: shown<string>(),
  taskId: shown<string>(),
  askerId: shown<string>(),
  content: shown<string>(),
  answer: shown(''),
  answeredAt: shown<Instant | null>(null),
  removed: shown(false),
  createdAt: shown<Instant>(),
};

/** As public as its task. One that the creator wrote is a note to everyone, and has no answer. */
export type Question = RowOf<typeof QUESTION_FIELDS>;

export interface QuestionView extends Question {
  asker: PersonTag;
}

export const NEW_QUESTION = defaultsOf(QUESTION_FIELDS);

export const withoutText = (question: Question): Question => ({
  ...question,
  content: '',
  answer: '',
  removed: true,
});

export const questionsCollection = defineCollection('questions', {
  fields: QUESTION_FIELDS,
  aggregate: 'task',
  by: 'taskId',
  people: ['askerId'],
  readsProfiles: true,
  audience({ taskId, askerId, removed }, rows) {
    const task = rows.get('tasks', taskId);
    if (removed) return [];
    // Another doer's question on a private task would show who was asked first.
    return task?.invitedDoerId && askerId !== task.creatorId
      ? creatorAnd(rows, taskId, askerId)
      : readersOf(rows, taskId);
  },
  adds: ({ askerId }, rows) => ({ asker: tagIn(rows, askerId) }),
  indexes: ['taskId'],
  export(questions, exporting) {
    const posted = postedBy(exporting);
    return {
      questions: questions.filter(
        ({ askerId, taskId }) => askerId === exporting.userId || posted.has(taskId),
      ),
    };
  },
  erase: (question, personId) => (question.askerId === personId ? withoutText(question) : question),
});
