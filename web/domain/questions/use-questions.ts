import { useState } from 'react';
import type { QuestionView } from '../../../shared/domain/questions/question';
import { useQuery } from '../../queries/use-query';
import type { TaskRows } from '../tasks/task-rows';
import { useTaskLookup } from '../tasks/use-task-lookup';
import { useWork } from '../../mutations/use-work';

export interface ListedQuestion {
  question: QuestionView;
  waiting: boolean;
  /** A removal has no preview, so the question stays until the server has it. */
  removing: boolean;
}

/** A task's questions, oldest first. Undefined while loading. */
export function useQuestions({ task }: TaskRows): ListedQuestion[] | undefined {
  const rows = useQuery(
    (replica) => replica.rows('questions').where('view.taskId').equals(task.id).sortBy('view.createdAt'),
    [task.id],
  );
  const outbox = useWork({ kind: 'task', id: task.id })?.waiting ?? [];
  const sending = outbox.some(({ name }) => name.startsWith('question.'));

  // No feed brings the result back for a task that is held only by lookup, so it is asked for again.
  const [sent, setSent] = useState(false);
  if (sending && !sent) setSent(true);
  useTaskLookup(task.id, sent && !sending ? task : undefined);

  return rows?.map(({ id, view, waiting }) => ({
    question: view,
    waiting: waiting !== undefined,
    removing: outbox.some((entry) => entry.name === 'question.remove' && entry.input.questionId === id),
  }));
}
