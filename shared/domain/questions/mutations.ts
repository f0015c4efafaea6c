import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { defineMutation, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { id, paragraphs } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { Merge, wasField } from '../edits/merge';
import { whyNoDealings } from '../people/dealings';
import { editScope, findTask, moveTask, taskScope } from '../tasks/steps';
import { NEW_QUESTION, withoutText, type Question } from './question';

const ids = { taskId: id('taskId'), questionId: id('questionId') };

const QUESTION_NOT_FOUND = refuse('not-found', phrase('question.not-found'));

function findQuestion(rows: RowSet, input: { taskId: string; questionId: string }, context: Context) {
  const task = findTask(rows, input.taskId, context);
  if (isRefused(task)) return task;
  const question = rows.get('questions', input.questionId);
  return question?.taskId === task.id && !question.removed ? { task, question } : QUESTION_NOT_FOUND;
}

const askQuestion = defineMutation({
  input: z.object({ ...ids, content: paragraphs(phrase('field.question'), { max: LIMITS.question }) }),
  scope: taskScope,
  decide(rows, { taskId, questionId, content }, context) {
    const { actorId: askerId, now } = context;
    const task = moveTask(rows, taskId, 'ask', context);
    if (isRefused(task)) return task;
    const obstacle = whyNoDealings(rows, askerId, task.creatorId);
    if (obstacle) return obstacle;
    if (rows.get('questions', questionId)) return refuse('conflict', phrase('question.exists'));
    const asked = rows.within('questions', taskId);
    if (asked.length >= LIMITS.questionsPerTask)
      return refuse('conflict', phrase('question.task-full', { max: LIMITS.questionsPerTask }));
    if (asked.filter((one) => one.askerId === askerId).length >= LIMITS.questionsPerAsker)
      return refuse('conflict', phrase('question.too-many', { max: LIMITS.questionsPerAsker }));
    const question: Question = { ...NEW_QUESTION, id: questionId, taskId, askerId, content, createdAt: now };
    return { changes: { questions: [question] } };
  },
});

/** Answering again corrects the answer. */
const answerQuestion = defineMutation({
  input: z.object({
    ...ids,
    content: paragraphs(phrase('field.answer'), { max: LIMITS.question }),
    ...wasField,
  }),
  scope: editScope,
  decide(rows, sent, context) {
    const found = findQuestion(rows, sent, context);
    if (isRefused(found)) return found;
    const { task, question } = found;
    if (context.actorId !== task.creatorId)
      return refuse('forbidden', phrase('question.not-yours-to-answer'));
    const obstacle = whyNoDealings(rows, task.creatorId, question.askerId);
    if (obstacle) return obstacle;
    const merge = new Merge(rows, task.id, context);
    const input = merge.edit<Partial<typeof sent>>({ content: question.answer }, sent, {
      prefix: `${question.id}.`,
      texts: { content: phrase('field.answer-to-question') },
    });
    if (isRefused(input)) return input;
    const questions = input.content ? [{ ...question, answer: input.content, answeredAt: context.now }] : [];
    return together(merge.effects, { changes: { questions } });
  },
});

const removeQuestion = defineMutation({
  input: z.object(ids),
  scope: taskScope,
  decide(rows, input, context) {
    const found = findQuestion(rows, input, context);
    if (isRefused(found)) return found;
    return [found.task.creatorId, found.question.askerId].includes(context.actorId)
      ? { changes: { questions: [withoutText(found.question)] } }
      : refuse('forbidden', phrase('question.not-yours-to-remove'));
  },
});

export const QUESTION_MUTATIONS = {
  'question.ask': askQuestion,
  'question.answer': answerQuestion,
  'question.remove': removeQuestion,
};
