import { NO_EFFECTS, type Effects } from '../../kernel/effects';
import { SYSTEM, type Context } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { phrase } from '../../values/words/phrase';
import { accountAlert } from '../alerts/notification';
import { messageCount } from '../chat/conversation';
import { excerptOf } from '../chat/message';
import { dropped } from '../files/attach';
import { trackRecordChanged } from '../people/events';
import type { Profile } from '../people/profile';
import { isVerified } from '../people/verification';
import { withoutText } from '../questions/question';
import { historyLine } from '../tasks/history';
import { pendingBids, rejected } from '../tasks/steps';
import { hasTypedPlace } from '../trust/evidence';
import type { ReportKind } from '../trust/report';

export const REMOVED_NAME = { firstName: 'Unnamed', lastName: 'member' };

/** What is gone, or was taken down before, is left as it is. */
export const TAKE_DOWN: Record<ReportKind, (rows: RowSet, targetId: string, context: Context) => Effects> = {
  // A job that is under way keeps its status, so that its two parties can still finish it or call it off.
  task(rows, taskId, context) {
    const task = rows.get('tasks', taskId);
    if (!task || task.removed) return NO_EFFECTS;
    const status = task.status === 'open' ? 'cancelled' : task.status;
    return {
      changes: {
        tasks: [{ ...task, status, closesAt: null, offerEndsAt: null, removed: true, images: [] }],
        bids: pendingBids(rows, taskId).map((bid) => rejected(bid, 'task-cancelled')),
        // The parties read the history, and are not told which admin it was.
        taskEvents: [historyLine(rows, taskId, 'taken-down', { ...context, actorId: SYSTEM })],
      },
      events: [...trackRecordChanged(task.creatorId), ...dropped(task.images)],
    };
  },

  message(rows, messageId) {
    const before = rows.get('messages', messageId);
    if (!before) return NO_EFFECTS;
    const message = { ...before, content: '', attachments: [], removed: true };
    const thread = rows.get('conversations', message.conversationId);
    const lastMessage = { senderId: message.senderId, ...excerptOf(message) };
    const isLast = thread && messageCount(thread) === message.position;
    return {
      changes: { messages: [message], conversations: isLast ? [{ ...thread, lastMessage }] : [] },
      events: dropped(before.attachments),
    };
  },

  review(rows, reviewId) {
    const review = rows.get('reviews', reviewId);
    if (!review) return NO_EFFECTS;
    return {
      changes: { reviews: [{ ...review, removed: true }] },
      events: trackRecordChanged(review.revieweeId),
    };
  },

  question(rows, questionId) {
    const question = rows.get('questions', questionId);
    return question ? { changes: { questions: [withoutText(question)] } } : NO_EFFECTS;
  },

  answer(rows, questionId) {
    const question = rows.get('questions', questionId);
    return question
      ? { changes: { questions: [{ ...question, answer: '', answeredAt: null }] } }
      : NO_EFFECTS;
  },

  person(rows, personId, { now }) {
    const before = rows.get('profiles', personId);
    if (!before || before.status === 'deleted') return NO_EFFECTS;
    const after: Profile = {
      ...before,
      // An admin has vouched for a verified name, and any change to it would have ended the verification.
      ...(!isVerified(before) && REMOVED_NAME),
      location: hasTypedPlace(before) ? '' : before.location,
      businessName: '',
      bio: '',
      licenses: [],
      licenseDocuments: [],
      handle: '',
      published: false,
      phonePrivacy: 'private',
      picture: null,
      portfolio: [],
      services: before.services.map((service) => ({ ...service, description: '' })),
      updatedAt: now,
    };
    return {
      changes: { profiles: [after] },
      events: [
        ...dropped([
          ...(before.picture ? [before.picture] : []),
          ...before.portfolio,
          ...before.licenseDocuments,
        ]),
        accountAlert(personId, now, {
          news: phrase('alert.profile-taken-down'),
          detail: phrase('alert-detail.profile-taken-down'),
          path: '/profile',
        }),
      ],
    };
  },
};
