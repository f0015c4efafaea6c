import { useSearchParams } from 'react-router-dom';
import { useMe, useSession } from '../../data/session';
import type { Draft } from '../../data/use-draft';
import { useFirstSync } from '../../data/use-first-sync';
import { useQuery } from '../../data/use-query';
import { valuesIn } from '../../parts/form-values';
import { blankTask, taskValues } from '../../parts/task-values';
import type { PostStart, PostValues, RefusedPost } from './post-values';

/** One of the user's tasks as a new post. Its timeframe is the one first chosen, counted from now. */
function useCopyOf(taskId: string | null): PostValues | null | undefined {
  const { userId } = useSession();
  const arriving = useFirstSync();
  const copy = useQuery(
    async (replica) => {
      const task = taskId ? (await replica.rows('tasks').get(taskId))?.view : undefined;
      if (task?.creatorId !== userId) return null;
      const address = (await replica.rows('addresses').get(task.id))?.view ?? null;
      const images = task.images.filter(({ status }) => status !== 'failed');
      return {
        ...taskValues({ ...task, images }, address),
        dueDate: task.dueDate,
        invitedDoerId: task.invitedDoerId,
      };
    },
    // Read again after a first sync, so that its last page is never missed.
    [taskId, arriving],
  );
  if (!taskId) return null;
  return arriving ? undefined : copy;
}

/** Undefined while loading. */
export function usePostStart(
  draft: Draft<PostValues> | undefined,
  resend: RefusedPost | null,
): PostStart | undefined {
  const me = useMe();
  const [params] = useSearchParams();
  const duplicate = params.get('duplicate');
  const copy = useCopyOf(duplicate);
  if (!draft || copy === undefined) return undefined;

  const blank: PostValues = { ...blankTask(me), invitedDoerId: null };
  if (draft.restored) return { from: 'draft', values: { ...blank, ...draft.restored } };
  if (resend) return { from: 'refusal', values: { ...blank, ...valuesIn(blank, resend.input) } };
  const values = { ...(copy ?? blank), invitedDoerId: params.get('invite') || (copy?.invitedDoerId ?? null) };
  if (!duplicate) return { from: 'blank', values };
  return { from: copy ? 'duplicate' : 'missing', values };
}
