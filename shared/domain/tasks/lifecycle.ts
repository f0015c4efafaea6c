import { SYSTEM } from '../../kernel/mutation';
import type { Tables } from '../../kernel/names';
import { refuse, type Refused } from '../../values/refusals/refusal';
import { phrase, type Phrase } from '../../values/words/phrase';
import type { Task, TaskStatus } from './task';

/** A status, with three told apart: `invited` is open but private, `done` is marked done, and `disputed` waits for an admin. */
export type Stage = TaskStatus | 'invited' | 'done' | 'disputed';

/** Everyone but the creator is a visitor, and may be the invited or the hired doer as well. */
export type TaskRole = 'creator' | 'visitor' | 'invited' | 'doer' | 'server';

export type TaskAction = keyof typeof WRONG_PERSON;

interface Transition {
  from: Stage[];
  action: TaskAction;
  who: TaskRole[];
  /** Left out when the status stays as it is. */
  to?: TaskStatus;
}

const OPEN: Stage[] = ['open', 'invited'];
const HIRED: Stage[] = ['assigned', 'active', 'done'];

/** The rules, the timers and the buttons all read this table. */
const LIFECYCLE: Transition[] = [
  { from: OPEN, action: 'edit', who: ['creator'] },
  { from: [...OPEN, ...HIRED, 'disputed'], action: 'edit-address', who: ['creator'] },
  { from: ['open'], action: 'bid', who: ['visitor'] },
  { from: ['invited'], action: 'bid', who: ['invited'] },
  { from: OPEN, action: 'accept', who: ['creator'], to: 'assigned' },
  { from: ['invited'], action: 'take', who: ['invited'], to: 'assigned' },
  { from: ['invited'], action: 'decline', who: ['invited'], to: 'closed' },
  { from: ['invited'], action: 'publish', who: ['creator'] },
  { from: OPEN, action: 'cancel', who: ['creator'], to: 'cancelled' },
  { from: OPEN, action: 'expire', who: ['server'], to: 'closed' },
  { from: ['invited'], action: 'part', who: ['server'], to: 'closed' },
  { from: ['assigned'], action: 'start', who: ['doer'], to: 'active' },
  { from: ['assigned', 'active'], action: 'finish', who: ['doer'], to: 'active' },
  { from: ['done'], action: 'request-changes', who: ['creator'] },
  { from: HIRED, action: 'complete', who: ['creator'], to: 'completed' },
  { from: ['done'], action: 'complete', who: ['server'], to: 'completed' },
  { from: HIRED, action: 'call-off', who: ['creator', 'doer'], to: 'cancelled' },
  { from: ['cancelled', 'closed'], action: 'reopen', who: ['creator'], to: 'open' },
  { from: OPEN, action: 'ask', who: ['visitor', 'creator'] },
  { from: ['invited'], action: 'pass-on', who: ['invited', 'server'] },
  { from: HIRED, action: 'arrange', who: ['creator', 'doer'] },
  { from: [...HIRED, 'disputed'], action: 'prove', who: ['doer'] },
  { from: [...HIRED, 'disputed', 'completed'], action: 'mark-paid', who: ['creator', 'doer'] },
  { from: HIRED, action: 'dispute', who: ['creator', 'doer'] },
  // For an admin, who is no party to the task.
  { from: ['disputed'], action: 'settle-complete', who: ['server'], to: 'completed' },
  { from: ['disputed'], action: 'settle-call-off', who: ['server'], to: 'cancelled' },
  { from: ['disputed'], action: 'settle-resume', who: ['server'] },
];

const ADMINS_SETTLE = phrase('task.not-yours-to-settle');

const WRONG_PERSON = {
  edit: phrase('task.not-yours-to-edit'),
  'edit-address': phrase('task.not-yours-to-edit'),
  bid: phrase('task.own-bid'),
  accept: phrase('task.not-yours-to-accept'),
  take: phrase('task.not-yours-to-take'),
  decline: phrase('task.not-yours-to-decline'),
  publish: phrase('task.not-yours-to-publish'),
  cancel: phrase('task.not-yours-to-cancel'),
  expire: phrase('task.closes-itself'),
  part: phrase('task.invitation-ends-itself'),
  start: phrase('task.not-yours-to-start'),
  finish: phrase('task.not-yours-to-finish'),
  'request-changes': phrase('task.not-yours-to-send-back'),
  complete: phrase('task.not-yours-to-complete'),
  'call-off': phrase('task.not-yours-to-call-off'),
  reopen: phrase('task.not-yours-to-reopen'),
  ask: phrase('task.members-ask'),
  'pass-on': phrase('task.not-yours-to-decline'),
  arrange: phrase('task.not-yours-to-arrange'),
  prove: phrase('task.not-yours-to-prove'),
  'mark-paid': phrase('task.not-yours-to-mark-paid'),
  dispute: phrase('task.not-yours-to-dispute'),
  'settle-complete': ADMINS_SETTLE,
  'settle-call-off': ADMINS_SETTLE,
  'settle-resume': ADMINS_SETTLE,
};

const WRONG_TIME: Record<Stage, Phrase> = {
  open: phrase('task.is-open'),
  invited: phrase('task.is-invited'),
  assigned: phrase('task.is-assigned'),
  active: phrase('task.is-active'),
  done: phrase('task.is-done'),
  disputed: phrase('task.is-disputed'),
  completed: phrase('task.is-completed'),
  cancelled: phrase('task.is-cancelled'),
  closed: phrase('task.is-closed'),
};

/** What is said of a task that is past taking bids. */
export const NOT_OPEN = Object.entries(WRONG_TIME).flatMap(([stage, words]) =>
  OPEN.some((open) => open === stage) ? [] : words,
);

/** `agreement` is the task's current one, which only its two parties hold. */
export function stageOf(task: Task, agreement?: Tables['agreements']): Stage {
  if (task.status === 'open' && task.invitedDoerId) return 'invited';
  if (agreement?.disputedAt) return 'disputed';
  return task.status === 'active' && agreement?.markedDoneAt ? 'done' : task.status;
}

function rolesIn(task: Task, userId: string, agreement?: Tables['agreements']): TaskRole[] {
  if (userId === SYSTEM) return ['server'];
  if (userId === task.creatorId) return ['creator'];
  const roles: TaskRole[] = ['visitor'];
  if (userId === task.invitedDoerId) roles.push('invited');
  if (userId === agreement?.doerId) roles.push('doer');
  return roles;
}

/** Where an action by this user takes the task, or why it cannot. */
export function transition(
  task: Task,
  action: TaskAction,
  userId: string,
  agreement?: Tables['agreements'],
): { to: TaskStatus } | Refused {
  const roles = rolesIn(task, userId, agreement);
  const stage = stageOf(task, agreement);
  const theirs = LIFECYCLE.filter(
    (row) => row.action === action && row.who.some((role) => roles.includes(role)),
  );
  if (!theirs.length) return refuse('forbidden', WRONG_PERSON[action]);
  if (action === 'reopen' && task.removed) return refuse('conflict', phrase('task.taken-down'));
  const row = theirs.find(({ from }) => from.includes(stage));
  return row ? { to: row.to ?? task.status } : refuse('conflict', WRONG_TIME[stage]);
}

export const can = (task: Task, action: TaskAction, userId: string, agreement?: Tables['agreements']) =>
  'to' in transition(task, action, userId, agreement);
