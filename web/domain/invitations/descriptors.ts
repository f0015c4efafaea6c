import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';

export const INVITATION_DESCRIPTORS = {
  'task.take': {
    label: msg('Taking a task'),
    sent: { title: msg('The job is yours'), description: msg('The task is assigned to you.') },
    failed: msg('Failed to take task'),
    price: 'field.budget',
  },
  'task.decline': {
    label: msg('Declining a task'),
    sent: msg('Invitation declined'),
    failed: msg('Failed to decline task'),
  },
  'task.publish': {
    label: msg('Making a task public'),
    sent: { title: msg('Task is now public'), description: msg('Any doer can bid on it.') },
    failed: msg('Failed to make task public'),
  },
} satisfies Partial<Descriptors>;
