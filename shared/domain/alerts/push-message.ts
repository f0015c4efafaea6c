import * as z from 'zod/mini';

export const pushedNotification = z.object({
  title: z.string(),
  body: z.string(),
  lang: z.optional(z.string()),
  /** One replaces an earlier one with the same tag. */
  tag: z.string(),
  data: z.object({
    /** Only this user may be shown it. */
    userId: z.string(),
    path: z.string(),
    taskId: z.nullable(z.string()),
    /** The inbox's row, which a tap marks as read. A test has none. */
    alert: z.nullable(z.object({ id: z.string(), revision: z.number() })),
  }),
});

export type PushedNotification = z.infer<typeof pushedNotification>;

/** The part of a push's payload that the service worker reads. */
export const pushMessage = z.object({ notification: pushedNotification, app_badge: z.optional(z.number()) });

/** From the service worker to an open page, after a tap. The page answers on the message's port. */
export interface OpenRequest {
  type: 'OPEN';
  path: string;
}
