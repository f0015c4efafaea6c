import * as z from 'zod/mini';
import { component, TIME } from '../../protocol/answers';

export const notificationAnswer = component('Notification', {
  id: z.string(),
  topic: z.string(),
  title: z.string(),
  body: z.string(),
  path: z.string(),
  read: z.boolean(),
  createdAt: TIME,
});

export const unreadCountAnswer = z.object({ unreadCount: z.int() });
