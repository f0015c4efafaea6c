import type { Observer } from '../../kernel/row-set';

declare module '../../kernel/events' {
  interface Events {
    /** An admin has taken down this task or message. */
    'taken-down': { quotedId: string };
  }
}

export const observeTakeDowns: Observer = ({ changes, before }) =>
  (['tasks', 'messages'] as const)
    .flatMap((table) =>
      (changes[table] ?? []).filter(({ id, removed }) => removed && !before.get(table, id)?.removed),
    )
    .map(({ id }) => ({ type: 'taken-down', quotedId: id }));
