import type { MutationName } from '../../shared/registry/mutations';

interface Words {
  /** What the work is called in the list of waiting and refused work. */
  label: string;
  /** The toast once the server has it. Work without one is sent quietly. */
  sent?: { title: string; description?: string };
  failed: string;
}

export const WORK_WORDS: Record<MutationName, Words> = {
  'profile.edit': {
    label: 'Profile change',
    sent: { title: 'Profile updated' },
    failed: 'Failed to update profile',
  },
  'edit.dismiss': { label: 'Dismissing another version', failed: 'Failed to dismiss it' },
  'person.block': {
    label: 'Blocking',
    sent: { title: 'Blocked', description: 'No messages, bids or invitations pass either way.' },
    failed: 'Failed to block',
  },
  'person.unblock': { label: 'Unblocking', sent: { title: 'Unblocked' }, failed: 'Failed to unblock' },
  'report.submit': {
    label: 'Report',
    sent: { title: 'Report sent', description: 'An admin will look at it.' },
    failed: 'Failed to send report',
  },
  'task.post': {
    label: 'New task',
    sent: { title: 'Task posted!', description: 'Doers can now bid on it.' },
    failed: 'Failed to post task',
  },
  'task.edit': { label: 'Task edit', sent: { title: 'Task updated' }, failed: 'Failed to update task' },
  'task.cancel': {
    label: 'Task cancellation',
    sent: { title: 'Task cancelled' },
    failed: 'Failed to cancel task',
  },
  'task.reopen': {
    label: 'Reopening a task',
    sent: { title: 'Task reopened' },
    failed: 'Failed to reopen task',
  },
  'task.take': {
    label: 'Taking a task',
    sent: { title: 'The job is yours', description: 'The task is assigned to you.' },
    failed: 'Failed to take task',
  },
  'task.decline': {
    label: 'Declining a task',
    sent: { title: 'Invitation declined' },
    failed: 'Failed to decline task',
  },
  'task.publish': {
    label: 'Making a task public',
    sent: { title: 'Task is now public', description: 'Any doer can bid on it.' },
    failed: 'Failed to make task public',
  },
  'job.start': { label: 'Starting work', sent: { title: 'Work started' }, failed: 'Failed to start work' },
  'job.finish': {
    label: 'Marking as done',
    sent: { title: 'Marked as done', description: 'The task creator can see it now.' },
    failed: 'Failed to mark as done',
  },
  'job.requestChanges': {
    label: 'Request for changes',
    sent: { title: 'Changes requested' },
    failed: 'Failed to ask for changes',
  },
  'job.complete': {
    label: 'Confirming completion',
    sent: { title: 'Task completed' },
    failed: 'Failed to confirm completion',
  },
  'job.callOff': {
    label: 'Calling off a job',
    sent: { title: 'Job called off' },
    failed: 'Failed to call off job',
  },
  'review.submit': {
    label: 'Review',
    sent: { title: 'Review submitted' },
    failed: 'Failed to submit review',
  },
  'bid.decline': {
    label: 'Declining a bid',
    sent: { title: 'Bid declined' },
    failed: 'Failed to decline bid',
  },
  'bid.place': {
    label: 'Bid',
    sent: { title: 'Bid submitted!', description: 'Your bid has been sent to the task creator.' },
    failed: 'Failed to submit bid',
  },
  'bid.edit': { label: 'Bid edit', sent: { title: 'Bid updated' }, failed: 'Failed to update bid' },
  'bid.confirm': {
    label: 'Bid confirmation',
    sent: { title: 'Bid confirmed' },
    failed: 'Failed to confirm bid',
  },
  'bid.withdraw': {
    label: 'Bid withdrawal',
    sent: { title: 'Bid withdrawn' },
    failed: 'Failed to withdraw bid',
  },
  'bid.accept': {
    label: 'Accepting a bid',
    sent: { title: 'Bid accepted', description: 'The task is assigned.' },
    failed: 'Failed to accept bid',
  },
  'person.favourite': {
    label: 'Adding a favourite',
    sent: { title: 'Added to favourites' },
    failed: 'Failed to add favourite',
  },
  'person.unfavourite': {
    label: 'Removing a favourite',
    sent: { title: 'Removed from favourites' },
    failed: 'Failed to remove favourite',
  },
  'series.stop': {
    label: 'Stopping a repeating task',
    sent: { title: 'It will not repeat again' },
    failed: 'Failed to stop repeating',
  },
  'question.ask': {
    label: 'Question',
    sent: { title: 'Question posted' },
    failed: 'Failed to post question',
  },
  'question.answer': { label: 'Answer', sent: { title: 'Answer posted' }, failed: 'Failed to post answer' },
  'question.remove': {
    label: 'Removing a question',
    sent: { title: 'Question removed' },
    failed: 'Failed to remove question',
  },
  'job.dispute': {
    label: 'Dispute',
    sent: { title: 'Dispute sent to the admins' },
    failed: 'Failed to open dispute',
  },
  'job.markPaid': {
    label: 'Payment mark',
    sent: { title: 'Payment status updated' },
    failed: 'Failed to update payment status',
  },
  'proof.save': { label: 'Checklist', failed: 'Failed to save checklist' },
  'appointment.propose': {
    label: 'Proposing a time',
    sent: { title: 'Time proposed' },
    failed: 'Failed to propose time',
  },
  'appointment.accept': {
    label: 'Agreeing to a time',
    sent: { title: 'Appointment agreed' },
    failed: 'Failed to agree to time',
  },
  'appointment.cancel': {
    label: 'Calling off a time',
    sent: { title: 'Time called off' },
    failed: 'Failed to call off time',
  },
  'change.propose': {
    label: 'Change order',
    sent: { title: 'Change proposed' },
    failed: 'Failed to propose change',
  },
  'change.accept': {
    label: 'Agreeing to a change',
    sent: { title: 'Change agreed' },
    failed: 'Failed to agree to change',
  },
  'change.decline': {
    label: 'Dropping a change',
    sent: { title: 'Change dropped' },
    failed: 'Failed to drop change',
  },
  'bid.counter': {
    label: 'Counter-offer',
    sent: { title: 'Counter-offer sent' },
    failed: 'Failed to send counter-offer',
  },
  'bid.withdrawCounter': {
    label: 'Taking back a counter-offer',
    sent: { title: 'Counter-offer taken back' },
    failed: 'Failed to take back counter-offer',
  },
  'bid.acceptCounter': {
    label: 'Accepting a counter-offer',
    sent: { title: 'Counter-offer accepted' },
    failed: 'Failed to accept counter-offer',
  },
  'message.send': { label: 'Message', failed: 'Failed to send message' },
  'conversation.read': { label: 'Read mark', failed: 'Failed to mark messages as read' },
  'notification.read': { label: 'Read mark', failed: 'Failed to mark notifications as read' },
};

/** Profile edits share a mutation, and some parts of the profile have a title of their own. */
const PROFILE_FAILURES = new Map([
  ['Privacy settings', 'Failed to update privacy settings'],
  ['Notification preferences', 'Failed to save notification preferences'],
  ['Profile type', 'Failed to update profile type. Please try again.'],
]);

export const failureTitle = (name: MutationName, about = '') =>
  (name === 'profile.edit' && PROFILE_FAILURES.get(about)) || WORK_WORDS[name].failed;
