import type { Observer } from '../../kernel/row-set';

declare module '../../kernel/events' {
  interface Events {
    'task-taken-down': { taskId: string };
    'message-taken-down': { messageId: string };
  }
}

export const observeTakeDowns: Observer = ({ changes, before }) => {
  const takenDown = (table: 'tasks' | 'messages') =>
    (changes[table] ?? []).flatMap(({ id, removed }) =>
      removed && !before.get(table, id)?.removed ? id : [],
    );
  return [
    ...takenDown('tasks').map((taskId) => ({ type: 'task-taken-down', taskId }) as const),
    ...takenDown('messages').map((messageId) => ({ type: 'message-taken-down', messageId }) as const),
  ];
};
