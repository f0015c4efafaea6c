import type { OutboxEntry } from './replica';

/** The app queues these by itself, so the user has nothing to wait for or to mend. */
export const isAutomatic = ({ name, input, about }: OutboxEntry) =>
  name === 'conversation.read' ||
  name === 'notification.read' ||
  (name === 'profile.edit' && !about && Object.keys(input).join() === 'timeZone');
