import { refuse, type Refused } from '../model/refusal';
import type { Task, TaskStatus } from './task';

export type TaskRole = 'creator' | 'visitor';
export type TaskAction = 'edit' | 'bid' | 'accept' | 'cancel';

interface Transition {
  from: TaskStatus[];
  action: TaskAction;
  who: TaskRole[];
  to: TaskStatus;
}

/** The rules and the buttons both read this table. */
const LIFECYCLE: Transition[] = [
  { from: ['open'], action: 'edit', who: ['creator'], to: 'open' },
  { from: ['open'], action: 'bid', who: ['visitor'], to: 'open' },
  { from: ['open'], action: 'accept', who: ['creator'], to: 'assigned' },
  { from: ['open'], action: 'cancel', who: ['creator'], to: 'cancelled' },
];

const WRONG_PERSON: Record<TaskAction, string> = {
  edit: 'Only the task creator can edit this task.',
  bid: 'You cannot bid on your own task.',
  accept: 'Only the task creator can accept a bid.',
  cancel: 'Only the task creator can cancel this task.',
};

const WRONG_TIME: Record<TaskStatus, string> = {
  open: 'Nobody has been hired for this task yet.',
  assigned: 'This task has already been assigned.',
  active: 'This task has already been assigned, and work has started.',
  completed: 'This task has been completed.',
  cancelled: 'This task has been cancelled.',
  closed: 'This task has closed.',
};

export function roleIn(task: Task, userId: string): TaskRole {
  return task.creatorId === userId ? 'creator' : 'visitor';
}

/** Where an action by this user takes the task, or why it cannot. */
export function transition(task: Task, action: TaskAction, userId: string): { to: TaskStatus } | Refused {
  const role = roleIn(task, userId);
  const theirs = LIFECYCLE.filter((row) => row.action === action && row.who.includes(role));
  if (!theirs.length) return refuse('forbidden', WRONG_PERSON[action]);
  return theirs.find((row) => row.from.includes(task.status)) ?? refuse('conflict', WRONG_TIME[task.status]);
}

export const can = (task: Task, action: TaskAction, userId: string) =>
  'to' in transition(task, action, userId);
