import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { onTaskPage } from '../tasks/on-task-page';

const AskDialog = lazyNamed(() => import('./question-dialogs'), 'AskDialog');
const AnswerDialog = lazyNamed(() => import('./question-dialogs'), 'AnswerDialog');

export const QUESTION_DESCRIPTORS = {
  'question.ask': {
    label: msg('noun::Question'),
    sent: msg('Question posted'),
    failed: msg('Failed to post question'),
    typed: ({ content }) => ({ [t('noun::Question')]: content }),
    form: onTaskPage(({ task }, dialog) => <AskDialog {...dialog} task={task.view} />),
  },
  'question.answer': {
    label: msg('noun::Answer'),
    sent: msg('Answer posted'),
    failed: msg('Failed to post answer'),
    typed: ({ content }) => ({ [t('noun::Answer')]: content }),
    form: onTaskPage(({ task }, dialog) => (
      <AnswerDialog {...dialog} task={task.view} questionId={dialog.resend.input.questionId} />
    )),
  },
  'question.remove': {
    label: msg('Removing a question'),
    sent: msg('Question removed'),
    failed: msg('Failed to remove question'),
  },
} satisfies Partial<Descriptors>;
