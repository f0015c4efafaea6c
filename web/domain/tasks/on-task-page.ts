import type { ReactNode } from 'react';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import type { WayBack } from '../../mutations/descriptor';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import type { TaskRows } from './task-rows';

type TaskDialog<Entry> = (rows: TaskRows, dialog: DialogControl & { resend: Entry }) => ReactNode;

export interface TaskForm<Entry> extends WayBack<Entry> {
  dialog: TaskDialog<Entry>;
}

/** The way back to a form that opens over its task's page.  Give it a lazy dialog, or every page loads that too. */
export function onTaskPage<Entry extends { n: number; input: { taskId: string } }>(
  dialog: TaskDialog<Entry>,
): TaskForm<Entry> {
  return { path: ({ n, input }) => `${taskPath(input.taskId)}?resend=${n}`, dialog };
}
