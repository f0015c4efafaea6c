import * as z from 'zod/mini';
import { emailChangeInput } from '../../shared/domain/accounts/account';
import { userActionInput } from '../../shared/domain/admin/act-on-user';
import { addDoer } from '../../shared/domain/admin/add-doer';
import { CORRECTABLE } from '../../shared/domain/admin/change-invitation';
import { periodInput } from '../../shared/domain/admin/period';
import { resolveDispute } from '../../shared/domain/admin/resolve-dispute';
import { resolveReports } from '../../shared/domain/admin/resolve-reports';
import { USER_ACTION_NAMES } from '../../shared/domain/admin/user-actions';
import * as credentials from '../../shared/domain/people/credentials';
import { submitVerification } from '../../shared/domain/people/verification-mutation';
import { lookupRequest, peopleSearch, taskSearch } from '../../shared/domain/search/lookup';
import { endingsRequest } from '../../shared/protocol/logins';
import { caller, pullRequest, pushRequest } from '../../shared/protocol/protocol';
import { MUTATIONS } from '../../shared/registry/mutations';
import { email } from '../../shared/values/input/email';
import { reportsQuery } from '../../sync-server/modules/admin/report-routes';
import { seenInput } from '../../sync-server/modules/admin/seen';
import { batchInput, usersQuery } from '../../sync-server/modules/admin/user-routes';
import { BID_STATUSES } from '../../sync-server/modules/bids/routes';
import { subscriptionInput, topicsInput, whichInput } from '../../sync-server/modules/push-alerts/inputs';
import { startInput } from '../../sync-server/modules/sign-in/oidc-routes';
import { confirmation } from '../../sync-server/modules/sms-alerts/confirm-code';
import { MAX_LIMIT } from '../../sync-server/api/inputs';
import { fieldsOf, someOf, type Fields } from './fields';

/** The fields are the query of a GET, and otherwise the body. */
export type Operation = [summary: string, fields?: Fields, query?: Fields];

const MIN_PASSWORD = 6;
const TOKEN = fieldsOf(credentials.tokenInput);
const NEW_PASSWORD = fieldsOf(credentials.passwordLinkInput(MIN_PASSWORD));
const PERIOD = { ...fieldsOf(periodInput), required: [] };
const WHICH_JOB = someOf(MUTATIONS['review.submit'], 'agreementId');
const profile = MUTATIONS['profile.edit'];

const onTask = (name, ...made: string[]) =>
  fieldsOf(MUTATIONS[name], 'taskId', 'bidId', 'reviewId', 'questionId', ...made);
const synced = (schema) => fieldsOf(z.extend(caller, schema.shape));

const plus = ({ properties, required }: Fields, more: object): Fields => ({
  properties: { ...properties, ...more },
  required,
});

const withSeen = (fields: Fields) => plus(fields, fieldsOf(seenInput).properties);

/** A body that is a file, and not JSON. */
export const BYTES: Fields = { properties: {}, required: [] };

const PAGE = fieldsOf(
  z.object({
    limit: z.optional(z.int().check(z.gte(1), z.lte(MAX_LIMIT))),
    offset: z.optional(z.int().check(z.gte(0))),
  }),
);
const paged = (schema?): Fields => ({
  properties: { ...(schema && fieldsOf(schema).properties), ...PAGE.properties },
  required: [],
});

/** These need no cookie. */
export const OPEN = /^\w+ \/(healthz|api\/(config|log(in|out)|unsubscribe|sms\/inbound|auth\/(?!user)))/;

/** Every route, by its tag. A route without an entry fails the test. */
export const OPERATIONS: Record<string, Record<string, Operation>> = {
  Server: {
    'GET /healthz': ['Whether it can serve'],
    'GET /api/config': ['The public settings, and whose cookie this is'],
  },
  'Signing in': {
    'POST /api/auth/signup': [
      'Make an account, and set the cookie',
      fieldsOf(credentials.signUpInput(MIN_PASSWORD)),
    ],
    'POST /api/auth/login': ['Set the cookie', fieldsOf(credentials.signInInput)],
    'POST /api/auth/logout': ['Revoke the cookie'],
    'POST /api/auth/endings': ['How these logins ended', fieldsOf(endingsRequest)],
    'GET /api/auth/user': ['The signed-in user'],
    'GET /api/login': ['Lead to the login screen'],
    'GET /api/logout': ['Lead to the logout screen'],
    'GET /api/auth/invitation': ['Whom an invitation is for', TOKEN],
    'POST /api/auth/invitation': ['Accept an invitation', NEW_PASSWORD],
    'POST /api/auth/forgot-password': [
      'Mail a reset link, if there is such an account',
      fieldsOf(credentials.forgotPasswordInput),
    ],
    'GET /api/auth/reset-password': ['Whom a reset link is for', TOKEN],
    'POST /api/auth/reset-password': ['Choose a new password', NEW_PASSWORD],
    'GET /api/auth/confirm-email': ['Which address a link confirms', TOKEN],
    'POST /api/auth/confirm-email': ['Confirm an address', TOKEN],
    'GET /api/auth/first-admin': ['Whether a first-admin link still works', TOKEN],
    'POST /api/auth/first-admin': [
      'Become the first admin',
      { ...fieldsOf(credentials.firstAdminInput(MIN_PASSWORD)), required: ['token'] },
    ],
    'POST /api/auth/oidc/start': ['The address at which single sign-on starts', fieldsOf(startInput)],
    'GET /api/auth/oidc/callback': ['Where the provider sends the browser back'],
  },
  Account: {
    'GET /api/account': ['Ways of signing in, and devices'],
    'PUT /api/account/password': [
      'Change the password',
      fieldsOf(credentials.passwordChangeInput(MIN_PASSWORD)),
    ],
    'POST /api/account/email': ['Ask to log in with another address', fieldsOf(emailChangeInput)],
    'POST /api/account/email/confirm': ['Confirm that address', TOKEN],
    'DELETE /api/account/email': ['Keep the present address'],
    'GET /api/account/fees': ['The fees on your jobs as a doer'],
    'DELETE /api/account/devices': ['Sign out every other device'],
    'DELETE /api/account/devices/:id': ['Sign out one device'],
    'DELETE /api/account/identity': ['Disconnect single sign-on'],
    'GET /api/account/export': ['All your data'],
    'POST /api/account/delete': ['Delete the account', fieldsOf(credentials.deletionInput)],
  },
  People: {
    'PUT /api/users/profile': ['Edit your profile', fieldsOf(profile)],
    'PUT /api/users/type': ['Change your type', { ...someOf(profile, 'userType'), required: ['userType'] }],
    'PATCH /api/users/privacy': ['Change your privacy', someOf(profile, 'profilePrivacy', 'phonePrivacy')],
    'POST /api/service-profile': [
      'Save your services',
      someOf(profile, 'services', 'availability', 'qualifications'),
    ],
    'PUT /api/users/verification': [
      'Submit ID documents',
      { ...fieldsOf(submitVerification), required: ['documents', 'provider'] },
    ],
    'GET /api/users/:id': ['What you may see of a person'],
    'GET /api/users/:id/reviews': ['Their reviews', paged()],
    'GET /api/browse-doers': ['Search doers', paged(peopleSearch)],
    'GET /api/browse-creators': ['Search creators', paged(peopleSearch)],
    'GET /api/blocks': ['The people whom you have blocked'],
    'POST /api/users/:id/block': ['Block a person'],
    'DELETE /api/users/:id/block': ['Unblock a person'],
    'GET /api/favourites': ['Your favourites'],
    'POST /api/users/:id/favourite': ['Add a favourite'],
    'DELETE /api/users/:id/favourite': ['Remove a favourite'],
    'POST /api/reports': [
      'Report a task, person, message, review, question or answer',
      fieldsOf(MUTATIONS['report.submit'], 'taskId'),
    ],
  },
  Tasks: {
    'GET /api/tasks': ['Search open public tasks', paged(taskSearch)],
    'POST /api/tasks': ['Post a task', onTask('task.post')],
    'GET /api/my-tasks': ['Your tasks, with their bids', paged()],
    'GET /api/my-invitations': ['Private tasks that you are invited to', paged()],
    'GET /api/tasks/:id': ['A task, with what you may see of its bids, job and history'],
    'PATCH /api/tasks/:id': ['Edit a task', onTask('task.edit')],
    'DELETE /api/tasks/:id': ['Cancel a task'],
    'PUT /api/tasks/:id/images': ['Replace its photos', someOf(MUTATIONS['task.edit'], 'imageURLs')],
    'POST /api/tasks/:id/reopen': ['Reopen a task', onTask('task.reopen')],
    'POST /api/tasks/:id/take': ['Take an invitation at its budget', onTask('task.take')],
    'POST /api/tasks/:id/decline': ['Decline an invitation'],
    'POST /api/tasks/:id/publish': ['Make a private task public'],
    'GET /api/tasks/:id/questions': ['Its questions and answers', paged()],
    'POST /api/tasks/:id/questions': ['Ask a question', onTask('question.ask')],
    'POST /api/tasks/:id/questions/:questionId/answer': ['Answer a question', onTask('question.answer')],
    'DELETE /api/tasks/:id/questions/:questionId': ['Remove a question'],
    'GET /api/my-series': ['Your repeating tasks', paged()],
    'DELETE /api/series/:id': ['Stop a repeating task'],
  },
  Bids: {
    'POST /api/bids': ['Place a bid', fieldsOf(MUTATIONS['bid.place'], 'bidId')],
    'GET /api/my-bids': ['Your bids', paged()],
    'GET /api/bids/:id': ['A bid, with its task'],
    'PATCH /api/bids/:id': [
      'Edit a bid, or with a status accept, decline or withdraw it',
      plus(onTask('bid.edit'), { status: { enum: BID_STATUSES } }),
    ],
    'DELETE /api/bids/:id': ['Withdraw a bid'],
    'POST /api/bids/:id/accept': ['Accept a bid', onTask('bid.accept')],
    'POST /api/bids/:id/decline': ['Decline a bid'],
    'POST /api/bids/:id/confirm': ['Stand by a bid after an edit of its task', onTask('bid.confirm')],
    'POST /api/bids/:id/counter': ['Make a counter-offer', onTask('bid.counter')],
    'DELETE /api/bids/:id/counter': ['Take back your counter-offer', onTask('bid.withdrawCounter')],
    'POST /api/bids/:id/counter/accept': [
      'Hire at the other party’s counter-offer',
      onTask('bid.acceptCounter'),
    ],
  },
  Jobs: {
    'POST /api/tasks/:id/start': ['Start work', onTask('job.start')],
    'POST /api/tasks/:id/finish': ['Mark the work as done', onTask('job.finish')],
    'POST /api/tasks/:id/request-changes': ['Ask for changes', onTask('job.requestChanges')],
    'POST /api/tasks/:id/complete': ['Confirm completion', onTask('job.complete')],
    'POST /api/tasks/:id/call-off': ['Call a job off', onTask('job.callOff')],
    'POST /api/tasks/:id/reviews': ['Review the other party', onTask('review.submit')],
    'POST /api/tasks/:id/dispute': ['Open a dispute', onTask('job.dispute')],
    'POST /api/tasks/:id/paid': ['Mark a job as paid, or not', onTask('job.markPaid')],
    'POST /api/tasks/:id/proof': ['Record an item of the checklist', onTask('proof.save')],
    'POST /api/tasks/:id/appointment': ['Propose a time', onTask('appointment.propose')],
    'POST /api/tasks/:id/appointment/accept': ['Agree to a time', onTask('appointment.accept')],
    'POST /api/tasks/:id/appointment/cancel': ['Call off a time', onTask('appointment.cancel')],
    'GET /api/tasks/:id/appointment.ics': ['The appointment, for a calendar', WHICH_JOB],
    'POST /api/tasks/:id/change-orders': ['Propose a change', onTask('change.propose', 'changeId')],
    'POST /api/tasks/:id/change-orders/accept': ['Agree to a change', onTask('change.accept')],
    'POST /api/tasks/:id/change-orders/decline': ['Decline or withdraw a change', onTask('change.decline')],
    'GET /api/tasks/:id/receipt': ['The receipt', WHICH_JOB],
    'GET /api/my-jobs': ['Your jobs', paged()],
    'GET /api/my-jobs.csv': ['Your jobs, as CSV', someOf(profile, 'timeZone')],
    'GET /api/agenda': ['Your appointments'],
  },
  Messages: {
    'POST /api/messages': [
      'Send a message, to a receiverId or in a conversationId',
      {
        ...plus(fieldsOf(MUTATIONS['message.send'], 'messageId'), { conversationId: { type: 'string' } }),
        required: [],
      },
    ],
    'GET /api/conversations/:id': ['Your conversations, by your own id', paged()],
    'POST /api/conversations/:id/read': [
      'Mark a conversation as read',
      fieldsOf(MUTATIONS['conversation.read'], 'conversationId'),
    ],
    'GET /api/messages/:id': ['A conversation’s messages', paged()],
  },
  Files: {
    'POST /api/objects/upload': ['Get an uploadURL'],
    'PUT /api/objects/:id': [
      'Upload a file, with the uploadURL’s token or the cookie',
      BYTES,
      { ...TOKEN, required: [] },
    ],
    'GET /api/objects/:id': ['A file'],
    'GET /api/objects/:id/thumbnail': ['A photo’s thumbnail'],
  },
  Alerts: {
    'GET /api/notifications': ['The inbox', paged()],
    'POST /api/notifications/read': [
      'Mark some or all as read',
      fieldsOf(z.object({ ids: z.optional(z.array(z.string())) })),
    ],
    'GET /api/notification-preferences/:id': ['Your preferences, by your own id'],
    'POST /api/notification-preferences': [
      'Save your preferences',
      someOf(
        profile,
        'alertCategories:categories',
        'alertKeywords:keywords',
        'minBudget',
        'maxBudget',
        'notificationRadius',
        'mutedAlerts',
      ),
    ],
    'GET /api/push-subscription': ['Your push subscriptions'],
    'POST /api/push-subscription': ['Subscribe this device', fieldsOf(subscriptionInput)],
    'PUT /api/push-subscription': ['Set its topics', fieldsOf(topicsInput)],
    'DELETE /api/push-subscription': ['Unsubscribe it', fieldsOf(whichInput)],
    'POST /api/push-subscription/test': ['Send a test push', fieldsOf(whichInput)],
    'GET /api/email-subscription': ['Your email alerts'],
    'POST /api/email-subscription': [
      'Set the address and topics',
      fieldsOf(z.object({ email, topics: z.array(z.string()) })),
    ],
    'POST /api/email-subscription/confirmation': ['Mail the confirmation again'],
    'GET /api/unsubscribe': ['A page that offers to unsubscribe', TOKEN],
    'POST /api/unsubscribe': ['Unsubscribe', undefined, TOKEN],
    'PUT /api/users/sms-settings': [
      'Set your number and the switch',
      someOf(profile, 'phone', 'smsNotifications', 'timeZone'),
    ],
    'GET /api/users/me/sms': ['The state of your number'],
    'POST /api/users/me/sms/code': ['Text a code'],
    'POST /api/users/me/sms/confirm': ['Confirm the number', fieldsOf(confirmation)],
    'POST /api/sms/inbound': ['Twilio’s signed webhook'],
  },
  Admin: {
    'GET /api/admin/users': ['Search users', paged(usersQuery)],
    'POST /api/admin/doers': ['Add and invite a doer', fieldsOf(addDoer(''), 'userId')],
    'POST /api/admin/users/:id/invitation': ['Invite them again'],
    'PATCH /api/admin/users/:id/invitation': [
      'Correct an invitation',
      { ...someOf(addDoer(''), 'email', ...CORRECTABLE), required: [] },
    ],
    'DELETE /api/admin/users/:id/invitation': ['Remove an invitation'],
    'POST /api/admin/users/:id/reset-link': ['Make a password reset link'],
    ...Object.fromEntries(
      USER_ACTION_NAMES.labels.map((action) => [
        `POST /api/admin/users/:id/${action}`,
        [`Act on a user: ${action.replace('-', ' ')}`, withSeen(fieldsOf(userActionInput, 'action'))],
      ]),
    ),
    'POST /api/admin/batch': ['Act on many users', fieldsOf(batchInput)],
    'GET /api/admin/verifications': ['The verification queue', paged()],
    'GET /api/admin/reports': ['Reports', paged(reportsQuery)],
    'POST /api/admin/reports/:id/dismiss': ['Dismiss a report', withSeen(someOf(resolveReports(''), 'note'))],
    'POST /api/admin/reports/:id/take-down': [
      'Take down what was reported',
      withSeen(someOf(resolveReports(''), 'note')),
    ],
    'GET /api/admin/disputes': ['Open disputes', paged()],
    'POST /api/admin/disputes/:id/resolve': [
      'End a dispute',
      withSeen(someOf(resolveDispute(''), 'outcome', 'note', 'openedAt')),
    ],
    'GET /api/admin/deliveries': ['Failed and retrying deliveries', paged()],
    'GET /api/admin/queues': ['How much waits in each queue'],
    'GET /api/admin/overview': ['Tasks, bids and hires over a period', PERIOD],
    'GET /api/admin/fees': ['The fee statement', PERIOD],
    'GET /api/admin/fees.csv': ['The fee statement, as CSV', PERIOD],
    'GET /api/admin/audit': ['The audit log', paged()],
  },
  Sync: {
    'POST /api/sync/push': ['Send the head of an outbox', synced(pushRequest)],
    'POST /api/sync/pull': ['Read feeds past their cursors', synced(pullRequest)],
    'POST /api/sync/lookup': ['Read views that the feeds may not hold', synced(lookupRequest)],
  },
};
