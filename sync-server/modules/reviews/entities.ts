import { boolean, instant, integer, key, off, reference, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const ReviewEntity = tableEntity('reviews', {
  name: 'Review',
  properties: {
    id: key(),
    taskId: { ...reference('task_id', 'Task'), index: true },
    agreementId: reference('agreement_id', 'Agreement'),
    reviewerId: reference('reviewer_id', 'Profile'),
    revieweeId: reference('reviewee_id', 'Profile'),
    by: text(),
    category: text(),
    rating: integer(),
    comment: text(),
    revealed: boolean(),
    removed: off(),
    createdAt: instant(),
  },
  indexes: [{ properties: ['revieweeId', 'createdAt'] }],
  uniques: [{ properties: ['agreementId', 'reviewerId'] }],
});
