import * as z from 'zod/mini';
import { defineMutation } from '../../kernel/mutation';
import { count, issue } from '../../values/input/fields';
import { phrase } from '../../values/words/phrase';

export const READ_MARKS = 200;

const seen = z.object({
  id: z.string().check(z.regex(/^[\w~-]{1,200}$/, issue(phrase('settings.bad-notification')))),
  revision: z.optional(count('revision')),
});

/** Names each with the revision that was on screen, so that what arrived since stays unread. */
export const readNotifications = defineMutation({
  automatic: () => true,
  input: z.object({
    seen: z
      .array(seen)
      .check(z.maxLength(READ_MARKS, issue(phrase('settings.too-many-marks', { max: READ_MARKS })))),
  }),
  scope: (input) => ({ writes: input.seen.map(({ id }) => ({ kind: 'notification', id })) }),
  decide(rows, input, { actorId }) {
    const notifications = input.seen.flatMap(({ id, revision = Infinity }) => {
      const row = rows.get('notifications', id);
      return row?.userId === actorId && !row.read && row.revision <= revision ? { ...row, read: true } : [];
    });
    return { changes: { notifications } };
  },
});

export const ALERT_MUTATIONS = {
  'notification.read': readNotifications,
};
