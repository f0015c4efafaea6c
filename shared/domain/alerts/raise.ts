import type { DomainEvent } from '../../kernel/events';
import type { Written } from '../../kernel/row-set';
import { isRemote } from '../../values/places/place';
import { HOUR, type Instant } from '../../values/time/time';
import { phrase } from '../../values/words/phrase';
import { termOf } from '../../values/words/term';
import { threadAlertId } from '../chat/conversation';
import { excerptOf, type Message } from '../chat/message';
import type { EditLog } from '../edits/edit-log';
import type { Profile } from '../people/profile';
import { propertyPath } from '../properties/property-path';
import type { Question } from '../questions/question';
import type { Review } from '../reviews/review';
import { isLaterRound } from '../tasks/batch';
import type { TaskEvent } from '../tasks/history';
import type { Task } from '../tasks/task';
import { batchPath, payPath, taskPath } from '../tasks/task-path';
import { aboutAccount, namesActor, type Alert } from './notification';
import { ofSeries } from './series-news';
import { TASK_NEWS } from './task-news';

const ALERTS_PER_EVENT = 100;

const about = (task: Pick<Task, 'id' | 'title'>) => ({
  body: task.title,
  detail: null,
  path: taskPath(task.id),
  taskId: task.id,
  quotedId: task.id,
});

const ABOUT_PROFILE = {
  body: '',
  detail: phrase('alert-detail.profile'),
  path: '/profile',
  taskId: null,
  quotedId: null,
};

export const budgetAndPlace = (task: Task) => ({
  budget: { cents: task.budget },
  location: isRemote(task) ? termOf('place', task.location) : task.location,
});

/** The tasks of a batch share an id, so only the first that fits is told of. */
export const matchId = (task: Task, userId: string) => `${task.batch?.id ?? task.id}~match~${userId}`;

export function matchAlert(task: Task, userId: string, now: Instant): Alert {
  return {
    id: matchId(task, userId),
    userId,
    topic: 'match',
    actorId: task.creatorId,
    news:
      task.batch && !isLaterRound(task.batch)
        ? phrase('alert.match-batch', { count: task.batch.size })
        : phrase('alert.match'),
    ...about(task),
    detail: phrase('alert-detail.match', budgetAndPlace(task)),
    createdAt: now,
  };
}

/** What happens to several tasks of a batch at once is one alert, since those with the same id are told once. */
function asOneOfBatch({ batch }: Task, { type, createdAt }: TaskEvent, userId: string): Partial<Alert> {
  if (!batch) return {};
  const path = batchPath(batch.id);
  if (type === 'posted')
    return {
      id: `${batch.id}~posted~${userId}`,
      path,
      news: isLaterRound(batch)
        ? phrase('alert.by.invited-round')
        : phrase('alert.by.invited-batch', { count: batch.size }),
    };
  const id = `${batch.id}~${type}~${Math.floor(createdAt / HOUR)}~${userId}`;
  if (type === 'offer-passed' || type === 'offer-opened') return { id, path };
  if (type !== 'taken' && type !== 'declined') return {};
  const news = phrase(type === 'taken' ? 'alert.by.taken-batch' : 'alert.by.declined-batch');
  return { id, path, news };
}

function ofTaskEvent({ changes, before, rows }: Written, event: TaskEvent): Alert[] {
  const task = rows.get('tasks', event.taskId);
  if (!task || before.get('taskEvents', event.id)) return [];
  // An agreed visit is posted and taken in one step, and its series tells of it.
  if (task.status === 'assigned' && !before.get('tasks', task.id) && changes.tasks?.includes(task)) return [];
  const turnedDown = (changes.bids ?? []).filter(
    ({ id, status }) => status === 'rejected' && before.get('bids', id)?.status === 'pending',
  );
  const bid = event.bidId ? rows.get('bids', event.bidId) : undefined;
  const asksToPay = event.type === 'payment-requested' || event.type === 'payment-reminded';
  const path = (asksToPay ? payPath : taskPath)(task.id);
  const alerts = new Map<string, Alert>();
  for (const [to, topic, news] of TASK_NEWS[event.type]({ rows, task, event, bid, turnedDown })) {
    const actorId = namesActor(news) ? event.actorId : null;
    for (const userId of to) {
      if (!userId || userId === event.actorId || alerts.has(userId)) continue;
      // A task's edits share one, which comes back once it has been read.
      const id = `${event.type === 'edited' ? `${task.id}~edited` : event.id}~${userId}`;
      alerts.set(userId, {
        id,
        userId,
        topic,
        news,
        actorId,
        ...about(task),
        path,
        createdAt: event.createdAt,
        ...asOneOfBatch(task, event, userId),
      });
    }
  }
  return [...alerts.values()];
}

function ofMessage({ before }: Written, message: Message): Alert | null {
  if (before.get('messages', message.id)) return null;
  const { senderId, receiverId, taskId } = message;
  const { content, standIn } = excerptOf(message);
  return {
    id: threadAlertId(message.conversationId, receiverId),
    userId: receiverId,
    topic: 'message',
    actorId: senderId,
    news: phrase('alert.by.message'),
    body: content,
    detail: standIn ?? null,
    path: `/messages?user=${senderId}${taskId ? `&task=${taskId}` : ''}`,
    taskId: null,
    quotedId: message.id,
    createdAt: message.createdAt,
  };
}

/** It never quotes the review, which may still be hidden. */
function ofReview({ before, rows, changes, now }: Written, review: Review): Alert | null {
  const task = rows.get('tasks', review.taskId);
  const earlier = before.get('reviews', review.id);
  // When the second review reveals both, its author has the first on their screen already.
  const byTimer = earlier && !earlier.revealed && review.revealed && changes.reviews?.length === 1;
  if (!task || (earlier && !byTimer)) return null;
  return {
    id: `${review.id}~${review.revealed ? 'shown' : 'hidden'}`,
    userId: review.revieweeId,
    topic: 'review',
    actorId: review.reviewerId,
    news: review.revealed ? phrase('alert.by.review-shown') : phrase('alert.by.review-hidden'),
    ...about(task),
    createdAt: now,
  };
}

function ofQuestion({ before, rows, now }: Written, question: Question): Alert | null {
  const task = rows.get('tasks', question.taskId);
  const earlier = before.get('questions', question.id);
  if (!task || question.askerId === task.creatorId || (earlier && (earlier.answer || !question.answer)))
    return null;
  const [userId, actorId] = earlier ? [question.askerId, task.creatorId] : [task.creatorId, question.askerId];
  const news = earlier ? phrase('alert.by.answered') : phrase('alert.by.asked');
  return {
    id: `${question.id}~${userId}`,
    userId,
    actorId,
    topic: 'question',
    news,
    ...about(task),
    createdAt: now,
  };
}

function ofVerification({ before, now }: Written, profile: Profile): Alert | null {
  const status = profile.verificationStatus;
  const was = before.get('profiles', profile.id)?.verificationStatus ?? status;
  if (status === was || status === 'pending' || status === 'none') return null;
  const approved = status === 'approved';
  return {
    id: `${profile.id}~verification~${now}`,
    userId: profile.id,
    topic: 'verification',
    actorId: null,
    news: approved
      ? phrase('alert.verified')
      : phrase(was === 'approved' ? 'alert.verification-withdrawn' : 'alert.verification-refused'),
    body: approved ? '' : profile.verificationReason,
    detail: approved ? phrase('alert-detail.verified') : null,
    path: '/profile?tab=doer',
    taskId: null,
    quotedId: null,
    createdAt: now,
  };
}

function ofLiftedLimits({ before, now }: Written, { id, limitsLifted }: Profile): Alert | null {
  if (!limitsLifted || before.get('profiles', id)?.limitsLifted !== false) return null;
  const words = {
    news: phrase('alert.limits-lifted'),
    detail: phrase('alert-detail.limits-lifted'),
    path: '/',
  };
  return { ...aboutAccount(id, now, words), id: `${id}~limits-lifted` };
}

function ofEditLog({ before, rows, now }: Written, { id, userId, taskId, others }: EditLog): Alert | null {
  const task = rows.get('tasks', taskId ?? '');
  const property = rows.get('properties', taskId ?? '');
  if (!others.length || before.get('editLogs', id)?.others.length) return null;
  return {
    id: `${id}~versions~${now}`,
    userId,
    topic: 'task',
    actorId: null,
    news: phrase('alert.two-versions'),
    ...(task ? about(task) : ABOUT_PROFILE),
    ...(property && { body: property.name, detail: null, path: propertyPath(property.id) }),
    createdAt: now,
  };
}

/** The alerts that follow from a change. */
export function raiseAlerts(written: Written): DomainEvent[] {
  const each = <Row>(
    rows: Row[] | undefined,
    alertsOf: (written: Written, row: Row) => Alert[] | Alert | null,
  ) => (rows ?? []).flatMap((row) => alertsOf(written, row) ?? []);
  const { changes } = written;
  const alerts = [
    ...each(changes.taskEvents, ofTaskEvent),
    ...each(changes.messages, ofMessage),
    ...each(changes.reviews, ofReview),
    ...each(changes.questions, ofQuestion),
    ...each(changes.series, ofSeries),
    ...each(changes.profiles, ofVerification),
    ...each(changes.profiles, ofLiftedLimits),
    ...each(changes.editLogs, ofEditLog),
  ];
  const events: DomainEvent[] = [];
  while (alerts.length) events.push({ type: 'alerts-raised', alerts: alerts.splice(0, ALERTS_PER_EVENT) });
  return events;
}
