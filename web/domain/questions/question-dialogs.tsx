import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { Task } from '../../../shared/domain/tasks/task';
import { LIMITS } from '../../../shared/values/input/limits';
import { msg } from '../../../shared/values/words/message';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';
import { TextArea } from '../../ui/fields/text-field';
import { WrittenText } from '../../ui/written-text';
import { t } from '../../words/t';

const PUBLIC = msg('Everyone who can see this task can read it, so leave out addresses and phone numbers.');

const QUESTION = { title: msg('Ask a question'), label: msg('noun::Question'), submit: msg('Post Question') };
const NOTE = { title: msg('Add a public note'), label: msg('Note'), submit: msg('Post Note') };

export function AskDialog({ task, ...dialog }: ResendableDialog & { task: Task }) {
  const [questionId] = useState(() => nanoid());
  const note = task.invitedDoerId ? { ...NOTE, title: msg('Add a note') } : NOTE;
  const words = useSession().userId === task.creatorId ? note : QUESTION;
  return (
    <WorkFormDialog
      {...dialog}
      name="question.ask"
      subject={task.id}
      about={task.title}
      title={t(words.title)}
      description={t(PUBLIC)}
      submitLabel={t(words.submit)}
      start={{ content: '' }}
      inputFor={({ content }) => ({ taskId: task.id, questionId, content })}
    >
      {({ field }) => <TextArea label={t(words.label)} maxLength={LIMITS.question} {...field('content')} />}
    </WorkFormDialog>
  );
}

export function AnswerDialog({
  task,
  questionId,
  ...dialog
}: ResendableDialog & { task: Task; questionId: string }) {
  // Held, so that the form stays if the question is removed while it is open.
  const question = useHeld(
    useQuery((replica) => replica.rows('questions').get(questionId), [questionId]),
  )?.view;
  if (!question) return null;
  return (
    <WorkFormDialog
      {...dialog}
      name="question.answer"
      subject={question.id}
      about={task.title}
      title={t('Answer this question')}
      description={t(PUBLIC)}
      submitLabel={t('Post Answer')}
      start={{ content: question.answer }}
      inputFor={({ content }, { was }) => ({ taskId: task.id, questionId: question.id, content, was })}
    >
      {({ field }) => (
        <>
          <WrittenText className="rounded-2xl bg-sunken p-4" text={question.content} />
          <TextArea label={t('noun::Answer')} maxLength={LIMITS.question} {...field('content')} />
        </>
      )}
    </WorkFormDialog>
  );
}
