import type { QuestionView } from '../../../shared/domain/questions/question';
import { useWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import type { TaskRows } from '../tasks/task-rows';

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

  return rows?.map(({ id, view, waiting }) => ({
    question: view,
    waiting: waiting !== undefined,
    removing: outbox.some((entry) => entry.name === 'question.remove' && entry.input.questionId === id),
  }));
}
