import { boolean, instant, key, nullable, reference, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const QuestionEntity = tableEntity('questions', {
  name: 'Question',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    askerId: { ...reference('asker_id', 'Profile'), index: true },
    content: text(),
    answer: text(),
    answeredAt: nullable(instant()),
    removed: boolean(),
    createdAt: instant(),
  },
});
