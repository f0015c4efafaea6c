import { dropped } from '../files/attach';
import { excerptOf, messageCount } from '../messages/conversation';
import { together } from '../model/effects';
import { recount } from '../model/events';
import { SYSTEM, type Context, type Effects } from '../model/mutation';
import type { RowSet } from '../model/row-set';
import { changeProfile } from '../people/change-profile';
import type { ReportKind } from '../reports/report';
import { record } from '../tasks/history';
import { pendingBids, rejected } from '../tasks/steps';

const NOTHING: Effects = { changes: {} };

/** What is gone, or was taken down before, is left as it is. */
export const TAKE_DOWN: Record<ReportKind, (rows: RowSet, targetId: string, context: Context) => Effects> = {
  // A job that is under way keeps its status, so that its two parties can still finish it or call it off.
  task(rows, taskId, context) {
    const task = rows.get('tasks', taskId);
    if (!task || task.removed) return NOTHING;
    const status = task.status === 'open' ? 'cancelled' : task.status;
    return {
      changes: {
        tasks: [{ ...task, status, closesAt: null, offerEndsAt: null, removed: true, images: [] }],
        bids: pendingBids(rows, taskId).map((bid) => rejected(bid, 'task-cancelled')),
        // The parties read the history, and are not told which admin it was.
        taskEvents: [record(rows, taskId, 'taken-down', { ...context, actorId: SYSTEM })],
      },
      events: [...recount(task.creatorId), ...dropped(task.images)],
    };
  },

  message(rows, messageId) {
    const before = rows.get('messages', messageId);
    if (!before) return NOTHING;
    const message = { ...before, content: '', attachments: [], removed: true };
    const thread = rows.get('conversations', message.conversationId);
    const lastMessage = { senderId: message.senderId, content: excerptOf(message) };
    const isLast = thread && messageCount(thread) === message.position;
    return {
      changes: { messages: [message], conversations: isLast ? [{ ...thread, lastMessage }] : [] },
      events: dropped(before.attachments),
    };
  },

  review(rows, reviewId) {
    const review = rows.get('reviews', reviewId);
    if (!review) return NOTHING;
    return { changes: { reviews: [{ ...review, removed: true }] }, events: recount(review.revieweeId) };
  },

  person(rows, personId, { now }) {
    const before = rows.get('profiles', personId);
    if (!before) return NOTHING;
    const services = before.services.map((service) => ({ ...service, description: '' }));
    return together(
      changeProfile(before, { ...before, picture: null, portfolio: [], services, updatedAt: now }),
      { changes: {}, events: dropped([...(before.picture ? [before.picture] : []), ...before.portfolio]) },
    );
  },
};
