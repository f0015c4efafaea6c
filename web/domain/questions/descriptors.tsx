import type { Descriptors } from '../../mutations/descriptor';
import { lazyNamed } from '../../ui/lazy-named';
import { onTaskPage } from '../tasks/on-task-page';

const AskDialog = lazyNamed(() => import('./question-dialogs'), 'AskDialog');
const AnswerDialog = lazyNamed(() => import('./question-dialogs'), 'AnswerDialog');

export const QUESTION_DESCRIPTORS = {
  'question.ask': {
    label: 'Question',
    sent: 'Question posted',
    failed: 'Failed to post question',
    typed: ({ content }) => ({ Question: content }),
    form: onTaskPage(({ task }, dialog) => <AskDialog {...dialog} task={task.view} />),
  },
  'question.answer': {
    label: 'Answer',
    sent: 'Answer posted',
    failed: 'Failed to post answer',
    typed: ({ content }) => ({ Answer: content }),
    form: onTaskPage(({ task }, dialog) => (
      <AnswerDialog {...dialog} task={task.view} questionId={dialog.resend.input.questionId} />
    )),
  },
  'question.remove': {
    label: 'Removing a question',
    sent: 'Question removed',
    failed: 'Failed to remove question',
  },
} satisfies Partial<Descriptors>;
