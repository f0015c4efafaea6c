import { TASK } from '../support/world';
import { ALWAYS, at, NEVER, withIt, type Examples } from './example';

const QUESTION = { ...TASK, questionId: 'question', content: 'Ladder?' };

export const QUESTIONS_EXAMPLES: Examples = {
  'question.ask': {
    after: at('open'),
    by: 'doer',
    input: QUESTION,
    passes: NEVER,
    addsRows: { question: 'questionId' },
    weight: 1,
    choose: ({ task, random }) =>
      withIt(task('ask'), ({ id }) => ({
        taskId: id,
        questionId: random.id(),
        content: 'Is there a ladder?',
      })),
  },
  'question.answer': {
    after: at('open', ['doer', 'question.ask', QUESTION]),
    by: 'creator',
    input: QUESTION,
    passes: NEVER,
    weight: 1,
    choose: ({ question }) =>
      withIt(question('creatorId'), ({ id, taskId }) => ({ taskId, questionId: id, content: 'Yes' })),
  },
  'question.remove': {
    after: at('open', ['doer', 'question.ask', QUESTION]),
    by: 'creator',
    input: QUESTION,
    passes: ALWAYS,
    weight: 1,
    choose: ({ question }) => withIt(question('askerId'), ({ id, taskId }) => ({ taskId, questionId: id })),
  },
};
