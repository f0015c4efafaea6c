import type { TaskValues } from '../../parts/task-values';
import type { NotSentEntry } from '../../store/replica';

/** The invited doer is kept with the text, so that no draft of a private task comes back as a public one. */
export interface PostValues extends TaskValues {
  invitedDoerId: string | null;
}

export type RefusedPost = NotSentEntry & { name: 'task.post' };

/** What a form began with. `missing` is a task to duplicate that is not one of the user's. */
export interface PostStart {
  from: 'blank' | 'draft' | 'refusal' | 'duplicate' | 'missing';
  values: PostValues;
}
