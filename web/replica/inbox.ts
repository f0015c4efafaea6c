import type { Replica } from './replica';
import { isSynced } from './stored';

export const unreadNotifications = (replica: Replica) =>
  replica.rows('notifications').filter((row) => !row.view.read && isSynced(row));
