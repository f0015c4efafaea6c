import { msg } from '../../shared/values/words/message';

/** All that the service worker says by itself. It loads no catalogue, so the page leaves it their translations. */
export const WORKER_WORDS = {
  signedOut: msg('Log in to see your alerts.'),
  unreadable: msg('You have a new notification.'),
};
